const solution = (m, n, puddles) => {
  const row = Array(m + 1).fill(0n);
  row[1] = 1n;
  for (let y = 1; y <= n; y++) {
    for (let x = 1; x <= m; x++) {
      row[x] = puddles.some((p) => p[0] === x && p[1] === y) ? 0n : row[x] + row[x - 1];
    }
    console.log(row.join(" "));
  }
  return row[m] % 1000000007n;
};
