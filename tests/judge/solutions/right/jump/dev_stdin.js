const path = process.platform === "linux" ? "/dev/stdin" : "input.txt";
const [[n], ...board] = require("fs").readFileSync(path).toString().trim().split("\n")
  .map((line) => line.split(" ").map(Number));
const memo = board.map((row) => row.map(() => -1n));
function go(r, c) {
  if (r >= n || c >= n) return 0n;
  if (r === n - 1 && c === n - 1) return 1n;
  const k = board[r][c];
  if (memo[r][c] < 0) memo[r][c] = k ? go(r + k, c) + go(r, c + k) : 0n;
  return memo[r][c];
}
console.log(go(0, 0).toString());
