def solution(m, n, puddles):
    def walk(x, y):
        if x > m or y > n or [x, y] in puddles:
            return 0
        if x == m and y == n:
            return 1
        return (walk(x + 1, y) + walk(x, y + 1)) % 1000000007

    return walk(1, 1)
