n = int(input())
board = [list(map(int, input().split(" "))) for _ in range(n)]
dp = [[0] * (n + 9) for _ in range(n + 9)]
dp[0][0] = 1
for i in range(n):
    for j in range(n):
        if k := board[i][j]:
            dp[i + k][j] += dp[i][j]
            dp[i][j + k] += dp[i][j]
print(dp[n - 1][n - 1], end="")
