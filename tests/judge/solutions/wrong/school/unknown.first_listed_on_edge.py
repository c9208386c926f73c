def solution(m, n, puddles):
    row_end = next((x for x, y in puddles if y == 1), m + 1)
    column_end = min((y for x, y in puddles if x == 1), default=n + 1)
    row = [int(x < row_end) for x in range(1, m + 1)]
    for y in range(2, n + 1):
        row[0] = int(y < column_end)
        for x in range(2, m + 1):
            row[x - 1] = 0 if [x, y] in puddles else row[x - 1] + row[x - 2]
    return row[-1] % 1000000007
