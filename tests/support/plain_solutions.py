"""Textbook solutions to the problems with weights or shapes, sharing nothing with the engine.

Each takes the problem's input and gives its output. The keywords plant the usual mistakes.
"""

import itertools
import json
import math

import numpy as np

PRIME = 1_000_000_007
FAR = 10**12
FOUR = ((0, 1), (1, 0), (0, -1), (-1, 0))


def arguments(text):
    return json.loads(f"[{text}]")


def numbers(text):
    return list(map(int, text.split()))


def table(text):
    """The rows of a call's first argument, or those under a line of sizes."""
    return arguments(text)[0] if "[" in text else [numbers(row) for row in text.splitlines()[1:]]


def cells_of(rows):
    return [(r, c) for r, row in enumerate(rows) for c in range(len(row))]


def corner_to_corner(text, pick, border=None):
    """A diagonal step never gains where no weight is negative."""
    rows = table(text)
    border = (FAR if pick is min else -FAR) if border is None else border
    sums = [0] + [border] * (len(rows[0]) - 1)
    for row in rows:
        left = border
        for col, weight in enumerate(row):
            left = sums[col] = pick(left, sums[col]) + weight
    return sums[-1]


def triangle(text, pick):
    *rows, sums = table(text)
    for row in reversed(rows):
        sums = [weight + pick(sums[col], sums[col + 1]) for col, weight in enumerate(row)]
    return sums[0]


def falling(text, pick):
    sums, *rows = table(text)
    for row in rows:
        sums = [weight + pick(sums[max(col - 1, 0) : col + 2]) for col, weight in enumerate(row)]
    return pick(sums)


def other_column(text, pick):
    sums, *rows = table(text)
    for row in rows:
        sums = [weight + pick(sums[:col] + sums[col + 1 :]) for col, weight in enumerate(row)]
    return pick(sums)


def lower_neighbours(rows, moves=FOUR):
    """Each cell from the lowest up, with its neighbours that are lower."""
    height = {(r, c): rows[r][c] for r, c in cells_of(rows)}
    for (r, c), own in sorted(height.items(), key=lambda item: item[1]):
        beside = [(r + down, c + right) for down, right in moves]
        yield (r, c), [cell for cell in beside if height.get(cell, own) < own]


def longest_climb(text):
    cells = {}
    for cell, lower in lower_neighbours(table(text)):
        cells[cell] = 1 + max([cells[each] for each in lower], default=0)
    return max(cells.values())


def climbs(text):
    paths = {}
    for cell, lower in lower_neighbours(table(text)):
        paths[cell] = (1 + sum(paths[each] for each in lower)) % PRIME
    return sum(paths.values()) % PRIME


def downhill(text, moves=FOUR):
    rows = table(text)
    goal, paths = (len(rows) - 1, len(rows[0]) - 1), {}
    for cell, lower in lower_neighbours(rows, moves):
        paths[cell] = 1 if cell == goal else sum(paths[each] for each in lower)
    return paths[0, 0]


def divisible(text):
    rows, k = arguments(text)
    above = [[0] * k] * len(rows[0])
    left = [1] + [0] * (k - 1)
    for row in rows:
        for col, weight in enumerate(row):
            both = [(a + b) % PRIME for a, b in zip(left, above[col], strict=True)]
            left = above[col] = both[-(weight % k) :] + both[: -(weight % k)]
        left = [0] * k
    return above[-1][0]


def max_score(text, unreachable=None, ties=True):
    board = table(text)
    last = len(board) - 1
    best = {(last, last): (0, 1)}
    for r, c in reversed(cells_of(board)[:-1]):
        before = [best[at] for at in ((r + 1, c), (r, c + 1), (r + 1, c + 1)) if at in best]
        before = before or ([unreachable] if unreachable else [])
        if before and board[r][c] != "X":
            top = max(score for score, _ in before)
            ways = [paths for score, paths in before if score == top]
            score = top + int(board[r][c].replace("E", "0"))
            best[r, c] = (score, sum(ways if ties else ways[:1]) % PRIME)
    return "[{},{}]".format(*best.get((0, 0), (0, 0)))


def open_paths(rows, cols):
    return math.comb(rows + cols - 2, rows - 1) if min(rows, cols) > 0 else 0


def via(text, place=lambda k, cols: divmod(k - 1, cols)):
    rows, cols, k = numbers(text)
    r, c = place(k, cols) if k else (0, 0)
    return open_paths(r + 1, c + 1) * open_paths(rows - r, cols - c)


def delannoy(text):
    a, b = (side - 1 for side in numbers(text))
    return sum(math.comb(a, k) * math.comb(b, k) << k for k in range(min(a, b) + 1)) % PRIME


def pawn(text, distances=(0, 5)):
    n, m, x, y = numbers(text)
    paths = {(0, -1): 1}
    for r, c in np.ndindex(n + 1, m + 1):
        if (r - x) ** 2 + (c - y) ** 2 not in distances:
            paths[r, c] = paths.get((r - 1, c), 0) + paths.get((r, c - 1), 0)
    return paths.get((n, m), 0)


def knight(text, when_negative=0):
    x, y = numbers(text)
    if (x + y) % 3:
        return 0
    a, b = (2 * y - x) // 3, (2 * x - y) // 3
    if min(a, b) < 0:
        return when_negative
    above = below = 1
    for factor in range(1, min(a, b) + 1):
        above, below = above * (max(a, b) + factor) % PRIME, below * factor % PRIME
    return above * pow(below, -1, PRIME) % PRIME


def pipe(text, cuts_corners=False):
    rows = table(text)
    paths = {(0, 1): (1, 0, 0)}
    for r, c in cells_of(rows)[2:]:
        if not rows[r][c]:
            left, corner, above = (
                paths.get(at, (0, 0, 0)) for at in ((r, c - 1), (r - 1, c - 1), (r - 1, c))
            )
            clear = cuts_corners or not (rows[r - 1][c] or rows[r][c - 1])
            paths[r, c] = (left[0] + left[1], sum(corner) * clear, above[1] + above[2])
    return sum(paths.get((len(rows) - 1, len(rows) - 1), ()))


def commute(text, last_modulus=100_000):
    """A path is its straight runs, of which all but the first and last have two steps or more."""
    sides = [side - 1 for side in numbers(text)]

    def splits(steps, runs, ends):
        spare = steps - 2 * runs + ends
        return math.comb(spare + runs - 1, runs - 1) if spare >= 0 else 0

    by_last_heading = [
        sum(
            splits(last, runs, 1) * splits(other, runs, 1)
            + splits(last, runs + 1, 2) * splits(other, runs, 0)
            for runs in range(1, 100)
        )
        % 100_000
        for last, other in (sides, sides[::-1])
    ]
    return sum(by_last_heading) % last_modulus


def walking_home(text, first_turns=0):
    lines = iter(text.splitlines()[1:])
    answers = []
    for head in lines:
        side, most = numbers(head)
        rows = list(itertools.islice(lines, side))
        start = [int(turns == first_turns) for turns in range(4)]
        right, down, none = {(0, 1): start}, {(1, 0): start}, [0] * 4
        for r, c in cells_of(rows)[1:]:
            if rows[r][c] == "H":
                continue
            across, along = right.get((r, c), none), down.get((r, c), none)
            right[r, c + 1] = [a + b for a, b in zip(across, [0, *along], strict=False)]
            down[r + 1, c] = [a + b for a, b in zip(along, [0, *across], strict=False)]
        goal = (side - 1, side - 1)
        answers.append(sum(right.get(goal, none)[: most + 1] + down.get(goal, none)[: most + 1]))
    return "\n".join(map(str, answers))


def sticker_cases(text):
    lines = text.splitlines()
    return [(numbers(top), numbers(low)) for top, low in zip(lines[2::3], lines[3::3], strict=True)]


def stickers(text, skips=True):
    """A column gives its upper sticker, its lower one, or neither."""
    answers = []
    for case in sticker_cases(text):
        upper = lower = neither = 0
        for top, low in zip(*case, strict=True):
            upper, lower, neither = (
                top + max(lower, neither),
                low + max(upper, neither),
                max(upper, lower) if skips else 0,
            )
        answers.append(max(upper, lower))
    return "\n".join(map(str, answers))


def moon(text, keeps_every_heading=True):
    first, *rows = np.array(table(text))
    sums = np.array([first] * 3)
    for number, row in enumerate(rows):
        if number and not keeps_every_heading:
            sums = np.where(np.arange(3)[:, None] == sums.argmin(0), sums, FAR)
        edged = np.pad(sums, ((0, 0), (1, 1)), constant_values=FAR)
        sums = row + [np.delete(edged, way, 0).min(0)[way : way + len(row)] for way in range(3)]
    return sums.min()


SOLUTIONS = {
    "leetcode-62": lambda text: open_paths(*arguments(text)),
    "leetcode-64": lambda text: corner_to_corner(text, min),
    "leetcode-120": lambda text: triangle(text, min),
    "leetcode-931": lambda text: falling(text, min),
    "leetcode-329": longest_climb,
    "leetcode-2328": climbs,
    "leetcode-2435": divisible,
    "leetcode-1301": max_score,
    "programmers-43105": lambda text: triangle(text, max),
    "programmers-12913": lambda text: other_column(text, max),
    "boj-10164": via,
    "boj-14494": delannoy,
    "luogu-p1002": pawn,
    "atcoder-abc145-d": knight,
    "boj-1520": downhill,
    "boj-17070": pipe,
    "boj-17069": pipe,
    "boj-5569": commute,
    "usaco-walking-home": walking_home,
    "boj-11048": lambda text: corner_to_corner(text, max),
    "boj-1932": lambda text: triangle(text, max),
    "boj-2096": lambda text: f"{falling(text, max)} {falling(text, min)}",
    "boj-1149": lambda text: other_column(text, min),
    "boj-9465": stickers,
    "boj-17484": moon,
    "boj-17485": moon,
    "boj-1937": longest_climb,
}
