from collections import defaultdict


def solution(m, n, puddles):
    ways = defaultdict(int, {(0, 1): 1})
    for x in range(1, m + 1):
        for y in range(1, n + 1):
            if [x, y] not in puddles:
                ways[x, y] = (ways[x - 1, y] + ways[x, y - 1]) % 100000007
    return ways[m, n]
