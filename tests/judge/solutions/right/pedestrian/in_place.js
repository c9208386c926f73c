function solution(m, n, cityMap) {
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      const up = i ? cityMap[i - 1][j][0] : +(j === 0);
      const left = j ? cityMap[i][j - 1][1] : 0;
      const sum = (up + left) % 20170805;
      cityMap[i][j] = [[sum, sum], [0, 0], [up, left]][cityMap[i][j]];
    }
  }
  return cityMap[m - 1][n - 1][0];
}
