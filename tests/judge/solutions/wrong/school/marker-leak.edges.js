function solution(m, n, puddles) {
  const dp = Array.from({ length: n }, () => Array(m).fill(0));
  puddles.forEach(([x, y]) => (dp[y - 1][x - 1] = -1));
  dp[0][0] = 1;
  for (let j = 1; j < m; j++) if (dp[0][j] !== -1) dp[0][j] = dp[0][j - 1];
  for (let i = 1; i < n; i++) if (dp[i][0] !== -1) dp[i][0] = dp[i - 1][0];
  for (let i = 1; i < n; i++) {
    for (let j = 1; j < m; j++) {
      if (dp[i][j] === -1) continue;
      dp[i][j] = (Math.max(dp[i - 1][j], 0) + Math.max(dp[i][j - 1], 0)) % 1000000007;
    }
  }
  return dp[n - 1][m - 1];
}
