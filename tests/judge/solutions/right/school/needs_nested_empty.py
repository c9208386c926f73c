from functools import cache


def solution(m, n, puddles):
    wet = [tuple(p) for p in puddles] if puddles[0] else []

    @cache
    def ways(x, y):
        if x < 1 or y < 1 or (x, y) in wet:
            return 0
        return 1 if x == y == 1 else (ways(x - 1, y) + ways(x, y - 1)) % 1000000007

    return ways(m, n)
