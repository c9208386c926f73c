function solution(m, n, cityMap) {
  const dp = Array(n).fill(0);
  dp[0] = 1;
  for (const row of cityMap) {
    row.forEach((sign, j) => {
      dp[j] = sign === 1 ? 0 : (dp[j] + (dp[j - 1] || 0)) % 20170805;
    });
  }
  return dp[n - 1];
}
