const memo = {};
function solution(m, n, puddles) {
  const ways = (x, y) => {
    if (!x || !y || puddles.some((p) => p[0] === x && p[1] === y)) return 0;
    if (x + y === 2) return 1;
    if (memo[[x, y]] === undefined) memo[[x, y]] = ways(x - 1, y) + ways(x, y - 1);
    return memo[[x, y]];
  };
  return ways(m, n);
}
