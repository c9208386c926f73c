# Transposed throughout, reads a zero pad through index -1, reduces only at the end, prints, empties
# its argument, and is defined twice.
def solution(m, n, puddles):
    return 0


print(solution(4, 3, [[2, 2]]))


def solution(m, n, puddles):
    wet = set()
    while puddles:
        x, y = puddles.pop()
        wet.add((x - 1, y - 1))
    road = [[0] * (n + 1) for _ in range(m + 1)]
    for x in range(m):
        for y in range(n):
            if (x, y) not in wet:
                road[x][y] = road[x - 1][y] + road[x][y - 1] if x + y else 1
    print(road, end="")
    return road[m - 1][n - 1] % 1000000007


if __name__ == "__main__":
    print(solution(*eval(input())))
