"""A learner's answer to the school problem, with one slip and a print to look for it."""


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    row = [0] * (m + 1)
    row[1] = 1
    for y in range(1, n + 1):
        for x in range(1, m):
            row[x] = 0 if [x, y] in puddles else (row[x] + row[x - 1]) % 1_000_000_007
        print(row)
    return row[m]
