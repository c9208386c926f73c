function solution(m, n, cityMap) {
  const down = Array(n).fill(0);
  down[0] = 1;
  for (const row of cityMap) {
    let right = 0;
    for (let j = 0; j < n; j++) {
      if (row[j] === 2) [right, down[j]] = [down[j], right];
      else right = down[j] = row[j] ? 0 : (right + down[j]) % 20170805;
    }
  }
  return down[n - 1];
}
