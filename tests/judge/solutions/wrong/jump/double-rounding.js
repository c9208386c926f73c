const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const n = Number(lines.shift());
const dp = Array.from({ length: n + 9 }, () => Array(n + 9).fill(0));
dp[0][0] = 1;
lines.forEach((line, i) => {
  line.split(" ").map(Number).forEach((k, j) => {
    if (k === 0) return;
    dp[i + k][j] += dp[i][j];
    dp[i][j + k] += dp[i][j];
  });
});
console.log(dp[n - 1][n - 1]);
