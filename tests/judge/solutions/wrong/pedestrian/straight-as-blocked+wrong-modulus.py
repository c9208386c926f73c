def solution(m, n, city_map):
    dp = [1] + [0] * n
    for i in range(m):
        for j in range(n):
            dp[j] = 0 if city_map[i][j] else (dp[j] + dp[j - 1]) % 1000000007
    return dp[n - 1]
