def solution(m, n, puddles):
    row = [0, 1] + [0] * (m - 1)
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            row[x] = 0 if [x, y] in puddles else row[x] + row[x - 1]
    return int(row[m] % (1e9 + 7))
