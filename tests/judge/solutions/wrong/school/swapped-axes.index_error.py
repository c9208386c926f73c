def solution(m, n, puddles):
    grid = [[1] * (m + 1) for _ in range(n + 1)]
    for a, b in puddles:
        grid[a][b] = 0
    ways = {(1, 0): 1}
    for i in range(1, n + 1):
        for j in range(1, m + 1):
            ways[i, j] = grid[i][j] * (ways.get((i - 1, j), 0) + ways.get((i, j - 1), 0))
    return ways[n, m] % 1000000007
