function solution(m, n, puddles) {
  let answer = 0;
  function dfs(r, c) {
    if (r > n || c > m || puddles.some((p) => p[0] === r && p[1] === c)) return;
    if (r === n && c === m) answer = (answer + 1) % 1000000007;
    dfs(r + 1, c);
    dfs(r, c + 1);
  }
  dfs(1, 1);
  return answer;
}
