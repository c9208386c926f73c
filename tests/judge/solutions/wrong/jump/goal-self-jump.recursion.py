import sys
from functools import cache

n = int(sys.stdin.readline())
board = [list(map(int, line.split())) for line in sys.stdin]


@cache
def go(r, c):
    if r >= n or c >= n:
        return 0
    k = board[r][c]
    return (r == c == n - 1) + go(r + k, c) + go(r, c + k)


print(go(0, 0))
