def solution(m, n, puddles):
    dp = [[1] * m for _ in range(n)]
    for x, y in puddles:
        dp[y - 1][x - 1] = 0
    for i in range(1, n):
        for j in range(1, m):
            if dp[i][j]:
                dp[i][j] = dp[i - 1][j] + dp[i][j - 1]
    return dp[-1][-1] % 1000000007
