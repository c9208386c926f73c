"""Seeded random questions of every kind, for comparing a port with the native build.

A question can be put to the command or to the page's routes. Sizes and moduli favour the edges of
32 and 64 bits and of the kernels' lanes. A few mixes have no meaning, and test the refusals.
"""

import json
import random
import re
from dataclasses import dataclass, field
from decimal import MAX_EMAX, MIN_EMIN, Decimal, localcontext

MODULI = [2, 97, 10**9 + 7, 2**31 - 1, 2**31, 2**32 - 5, 2**32 + 15, 2**61 - 1, 2**63 - 1]
FORWARD = [[0, 1], [1, 0], [1, 1], [1, -1], [2, 1], [1, 2], [0, 2]]
FOUR = [[0, 1], [1, 0], [0, -1], [-1, 0]]
SCIENTIFIC = re.compile(r"\d\.\d{12}e[+-]\d+")


@dataclass
class Question:
    #: count, share, best, table, cell, path, picture or map.
    kind: str
    #: In the JSON format.
    grid: dict
    #: "exact", "approximate" or a modulus.
    numbers: str = "exact"
    options: dict = field(default_factory=dict)

    def command(self):
        """The arguments and the standard input. The command's pictures here are text tables."""
        named = {"exact": ["--exact"], "approximate": ["--approx"]}
        numbers = named.get(self.numbers, ["--mod", self.numbers])
        options = [word for name, value in self.options.items() for word in flag(name, value)]
        arguments = {
            "count": ["count", *numbers],
            "share": ["count"],
            "best": ["best", "--json", *numbers],
            "table": ["table", "--json", *numbers],
            "cell": ["table", "--json", *numbers],
            "path": ["paths", *(["--sample", "1"] if "seed" in self.options else [])],
            "picture": ["table", "--approx"],
            "map": ["table", *numbers],
        }[self.kind]
        return [*arguments, *options, "-"], json.dumps(self.grid)

    def request(self):
        """The route, its query and its body."""
        if self.kind in ("count", "share"):
            return "count", {"numbers": self.numbers, **self.options}, json.dumps(self.grid)
        body = {"grid": self.grid, **self.options}
        if self.numbers.isdigit():
            body["modulus"] = self.numbers
        if self.kind == "table":
            last = [len(self.grid["map"]) - 1, len(self.grid["map"][0]) - 1]
            body |= {"window": {"first": [0, 0], "last": last}, "shading": True}
        if self.kind in ("picture", "map"):
            body["format"] = "svg" if self.kind == "picture" else "json"
        route = {"path": "path", "picture": "write", "map": "write"}.get(self.kind, "view")
        return route, {}, json.dumps(body)


def flag(name, value):
    option = "--" + {"cell": "explain", "rank": "nth"}.get(name, name).replace("_", "-")
    if isinstance(value, bool):
        return [option] if value else []
    return [option, ",".join(map(str, value)) if isinstance(value, list) else str(value)]


def agree(first, second):
    """Whether two texts are the same, but for approximations that are each within 1e-9."""
    if SCIENTIFIC.sub("", first) != SCIENTIFIC.sub("", second):
        return False
    with localcontext(Emax=MAX_EMAX, Emin=MIN_EMIN):
        pairs = zip(SCIENTIFIC.findall(first), SCIENTIFIC.findall(second))
        return all(abs(Decimal(a) - Decimal(b)) <= Decimal(a) * Decimal("2e-9") for a, b in pairs)


def position(chance, rows, cols):
    return [chance.randrange(rows), chance.randrange(cols)]


def drawn_map(chance, rows, cols, glyphs, density):
    """Its first and last cells are open."""
    cells = [
        chance.choice(glyphs) if chance.random() < density else "." for _ in range(rows * cols)
    ]
    cells[0] = cells[-1] = "."
    return ["".join(cells[row * cols : (row + 1) * cols]) for row in range(rows)]


def weights(chance, rows, cols, least):
    most = chance.choice([2, 9, 300, 2**31, 2**52])
    least = least if least > 0 else chance.choice([0, -most])
    return [[chance.randint(least, most) for _ in range(cols)] for _ in range(rows)]


def mixed_grid(chance, keep=False):
    """Small, with any rules, steps, ends and conditions."""
    rows, cols = chance.randint(1, 14), chance.randint(1, 14)
    grid = {"map": drawn_map(chance, rows, cols, "###++>v023", chance.choice([0, 0.05, 0.15]))}

    def sometimes(odds, **members):
        if chance.random() < odds:
            grid.update(members)

    returns = chance.random() < 0.15
    if returns:
        grid |= {"steps": FOUR, "weights": weights(chance, rows, cols, 1)}
        rising = {
            "order": chance.choice(["rising", "falling"]),
            "starts": ["any"],
            "goals": ["any"],
        }
        grid |= chance.choice([{"keep": "min"}, rising])
    else:
        sometimes(0.3, steps=FORWARD[:2] + chance.sample(FORWARD[2:], chance.randint(1, 3)))
        sometimes(0.7 if keep else 0.2, weights=weights(chance, rows, cols, 0))
        sometimes(0.15, starts=[chance.choice(["top", "left", "any"])])
        sometimes(0.15, goals=[chance.choice(["bottom", "right"]), position(chance, rows, cols)])
        sometimes(0.1, via=[position(chance, rows, cols)])
        sometimes(0.1, avoid=[chance.choice(["RDR", "DD", "RRR"])])
        sometimes(0.1, turns=[chance.randint(0, 2), chance.randint(2, 8)])
        sometimes(0.1, divisible_by=chance.randint(1, 4))
        sometimes(0.05, heading=[0, 1])
        sometimes(0.05, clear_corners=True)
    if "keep" not in grid:
        sometimes(1 if keep else 0.15, keep=chance.choice(["min", "max"]))
    return grid


def wide_grid(chance):
    """Large enough for the vector kernels, and for counts of many words."""
    rows, cols = (chance.choice([31, 33, 63, 64, 65, 129, chance.randint(16, 260)]) for _ in "rc")
    glyphs = chance.choice(["#", "#", "#+", "#+>v", "123", "#29"])
    grid = {"map": drawn_map(chance, rows, cols, glyphs, chance.choice([0, 0.001, 0.03, 0.1]))}
    return grid | chance.choice(
        [
            *[{}] * 4,
            {"steps": FORWARD[: chance.randint(3, 6)]},
            {"steps": FOUR, "keep": "min"},
            {"steps": FORWARD[1:4], "starts": ["top"], "goals": ["bottom"]},
            {"weights": weights(chance, rows, cols, 0), "keep": chance.choice(["min", "max"])},
            {"via": [[rows // 2, cols // 2]]},
        ]
    )


def listed_grid(chance, longest):
    """A few blocked cells, in a grid that may have far more than 2^32."""
    rows, cols = (chance.randint(longest // 10, longest) for _ in "rc")
    cells = {tuple(position(chance, rows - 1, cols - 1)) for _ in range(chance.randint(0, 6))}
    return {"rows": rows, "cols": cols, "blocked": sorted(cells - {(0, 0)})}


def banded_grid(chance):
    rows, cols, reach = chance.randint(5, 400), chance.randint(5, 400), chance.randint(3, 120)
    middles = [row * (cols - 1) // (rows - 1) for row in range(rows)]
    spans = [[max(0, middle - reach), min(cols - 1, middle + reach)] for middle in middles]
    return {"rows": rows, "cols": cols, "row_spans": spans}


def question(chance):
    modulus = str(chance.choice(MODULI))
    whole = chance.choice(["exact", modulus])
    numbers = chance.choice(["exact", modulus, "approximate"])
    counts = {"counts": chance.choice(["to", "from", "through"])}
    share = {"share": chance.choice(["kept", "lost"])}
    method = chance.choice([{}, {}, {"method": "sweep"}, {"method": "reference"}])
    path = chance.choice([{"seed": chance.getrandbits(50)}, {"rank": "0"}])
    small = mixed_grid(chance)
    cell = {"cell": position(chance, len(small["map"]), len(small["map"][0]))}
    parts = {"by_heading": chance.random() < 0.3, "sums": "keep" in small}
    vast = 10 ** chance.randint(4, 8)
    odds_and_makers = [
        (6, lambda: Question("count", small, numbers)),
        (8, lambda: Question("count", wide_grid(chance), numbers, method)),
        (2, lambda: Question("count", listed_grid(chance, 5000), numbers)),
        (2, lambda: Question("count", listed_grid(chance, 300_000), modulus)),
        (2, lambda: Question("count", listed_grid(chance, vast), "approximate")),
        (2, lambda: Question("count", banded_grid(chance), numbers)),
        (1, lambda: Question("share", banded_grid(chance), options=share)),
        (1, lambda: Question("share", listed_grid(chance, 10**6), options=share)),
        (4, lambda: Question("best", mixed_grid(chance, keep=True), whole)),
        (4, lambda: Question("table", small, whole, counts | parts)),
        (2, lambda: Question("cell", small, whole, counts | cell)),
        (3, lambda: Question("path", small, options=path)),
        (1, lambda: Question("path", wide_grid(chance), options=path)),
        (1, lambda: Question("picture", small, options=counts)),
        (1, lambda: Question("map", small, options=counts)),
    ]
    odds, makers = zip(*odds_and_makers)
    return chance.choices(makers, odds)[0]()


def questions(count, seed=0):
    """Each has a generator of its own, so a shorter list is the start of a longer one."""
    return [question(random.Random(f"{seed} {index}")) for index in range(count)]


def regular_question(chance):
    """An open grid for the closed forms, or a region for the staircase method."""
    modulus = str(chance.choice([*MODULI, 998_244_353]))
    if chance.random() < 0.3:
        rows, cols = chance.randint(50, 3000), chance.randint(50, 3000)
        spans = [[0, min(cols - 1, 2 + row * cols // rows)] for row in range(rows - 1)]
        grid = {"rows": rows, "cols": cols, "row_spans": [*spans, [0, cols - 1]]}
        return Question("count", grid, modulus, {"method": "staircase"})
    numbers = chance.choice(["exact", modulus, modulus, "approximate"])
    grid = listed_grid(chance, 3000 if numbers == "exact" else 10 ** chance.randint(3, 6))
    steps = chance.choice([FORWARD[:2], FORWARD[:3], [[2, 1], [1, 2], [1, 1]]])
    grid |= {"steps": steps, "blocked": grid["blocked"][:1]}
    return Question("count", grid, numbers, {"method": "closed"})


def regular_questions(count, seed=0):
    return [regular_question(random.Random(f"{seed} {index}")) for index in range(count)]
