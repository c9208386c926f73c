function solution(m, n, puddles) {
  const MOD = 1e9 + 7;
  const dp = Array.from({ length: n + 1 }, () => Array(m + 1).fill(0));
  dp[0][1] = 1;
  for (let i = 1; i <= n; i++) {
    for (let j = 1; j <= m; j++) {
      if (puddles.some(([x, y]) => x === j && y === i)) continue;
      dp[i][j] = (dp[i - 1][j] % MOD) + (dp[i][j - 1] % MOD);
    }
  }
  return dp[n][m];
}
