function solution(m, n, puddles) {
  const dp = Array.from({ length: n }, () => Array(m).fill(null));
  for (const [x, y] of puddles) dp[y][x] = 0;
  dp[0][0] = 1;
  for (let y = 0; y < n; y++) {
    for (let x = 0; x < m; x++) {
      if (dp[y][x] !== null) continue;
      dp[y][x] = ((y ? dp[y - 1][x] : 0) + (x ? dp[y][x - 1] : 0)) % 1000000007;
    }
  }
  return dp[n - 1][m - 1];
}
