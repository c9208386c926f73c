from collections import deque


def solution(m, n, puddles):
    dist, ways = {(1, 1): 0}, {(1, 1): 1}
    queue = deque([(1, 1)])
    while queue:
        x, y = queue.popleft()
        for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 1 <= a <= m and 1 <= b <= n and [a, b] not in puddles:
                if (a, b) not in dist:
                    dist[a, b], ways[a, b] = dist[x, y] + 1, 0
                    queue.append((a, b))
                if dist[a, b] == dist[x, y] + 1:
                    ways[a, b] += ways[x, y]
    return ways.get((m, n), 0) % 1000000007
