def solution(m, n, puddles):
    dp = {}
    for i in range(1, n + 1):
        for j in range(1, m + 1):
            if [i, j] in puddles:
                dp[i, j] = 0
            elif i == 1 or j == 1:
                dp[i, j] = 1
            else:
                dp[i, j] = (dp[i - 1, j] + dp[i, j - 1]) % 1000000007
    return dp[n, m]
