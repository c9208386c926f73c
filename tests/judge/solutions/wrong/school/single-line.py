def solution(m, n, puddles):
    dp = [[0] * m for _ in range(n)]
    dp[0][1] = int([2, 1] not in puddles)
    dp[1][0] = int([1, 2] not in puddles)
    for i in range(n):
        for j in range(m):
            if i + j > 1 and [j + 1, i + 1] not in puddles:
                dp[i][j] = (dp[i - 1][j] if i else 0) + (dp[i][j - 1] if j else 0)
    return dp[-1][-1] % 1000000007
