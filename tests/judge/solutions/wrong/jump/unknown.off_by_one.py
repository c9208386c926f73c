n = int(input())
dp = [[0] * n for _ in range(n)]
dp[0][0] = 1
for i in range(n):
    for j, k in enumerate(map(int, input().split())):
        if k and i + k < n - 1:
            dp[i + k][j] += dp[i][j]
        if k and j + k < n:
            dp[i][j + k] += dp[i][j]
print(dp[-1][-1])
