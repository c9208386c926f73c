"""The rules of docs/architecture.md on what may include what, and on who may name a flag."""

import re
from pathlib import Path, PurePosixPath

import pytest

ROOT = Path(__file__).resolve().parents[2]

#: A folder of src/ includes only those before it. Any may include the public headers.
LIBRARY = "platform text message job arith grid sweep engine ks explain paths formats"
LIBRARY = [*LIBRARY.split(), "render", "api", "problems", "cases"]
LAYERS = ["pathcount", *LIBRARY, "judge", "server", "cli", "site", "manual", "mpi", "python"]
#: What a face may include of the library besides the public headers: the system, the wording of
#: sizes and counts, arrays in memory, and the description of a problem that the judge takes.
OPEN_TO_FACES = re.compile(
    r"(platform|message)/|text/(numbers|characters|words|json_writer)\.hpp"
    r"|(job/budget|formats/(binary/array|json_members)|problems/spec)\.hpp"
)
FACES = {"server", "cli", "site", "manual", "mpi", "python"}

#: Every other header with a dot belongs to the system, and so does <csignal>.
PORTABLE = re.compile(
    r"(CLI|fmt|hwy|nanobind|nlohmann|toml\+\+)/.*|(gmp|gmpxx|iconv|mpfr|mpi|png|zlib)\.h"
    r"|(http_parser|llhttp)\.h|(?!csignal$)\w+"
)
#: C++ literals and comments, so that neither is mistaken for the other.
TOKEN = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|R"(\w*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"""
)


def read_sources():
    """The text of each C++ file, by the name under which it is included."""
    sources = {}
    for base, folder in [("include", "include"), ("src", "src"), (".", "python")]:
        for path in (ROOT / folder).rglob("*.[ch]pp"):
            if "drivers" not in path.parts:  # Those are compiled with a learner's solution.
                sources[PurePosixPath(path.relative_to(ROOT / base))] = path.read_text()
    return sources


def own_includes(text):
    names = re.findall(r'(?m)^#\s*include "(.*/.*)"', text)
    return [PurePosixPath(name) for name in names if not name.startswith("hwy/")]


def wrong_way(sources):
    for name, text in sources.items():
        layer = name.parts[0]
        for included in own_includes(text):
            other = included.parts[0]
            inside = layer in FACES and other in LIBRARY and not OPEN_TO_FACES.match(str(included))
            if inside or LAYERS.index(other) > LAYERS.index(layer):
                yield f"{name} includes {included}"


def cycles(sources):
    """Among the sub-folders of one layer, and the files directly in it."""

    def part(name):
        return "/".join(name.parts[:2]) if len(name.parts) > 2 else str(name.with_suffix(""))

    graph = {}
    for name, text in sources.items():
        others = {part(each) for each in own_includes(text) if each.parts[0] == name.parts[0]}
        graph.setdefault(part(name), set()).update(others - {part(name)})
    folders = {part(name) for name in sources if len(name.parts) > 2}
    for folder in sorted(folders):
        reached, waiting = {}, [folder]
        while waiting and folder not in reached:
            at = waiting.pop()
            for other in graph.get(at, set()) - reached.keys():
                reached[other] = at
                waiting.append(other)
        if folder in reached:
            yield f"{folder} leads back to itself through {reached[folder]}"


def system_headers(sources):
    for name, text in sources.items():
        for header in re.findall(r"(?m)^#\s*include <(.*)>", text):
            if name.parts[0] != "platform" and not PORTABLE.fullmatch(header):
                yield f"{name} includes <{header}>"


def named_flags(sources):
    """The flags are those that the command declares, so a compiler's own may still be named."""
    command = "".join(text for name, text in sources.items() if name.parts[0] == "cli")
    flags = set(re.findall(r'add_\w+\(\s*"(?:-\w,)?(--[a-z-]+)",', command))
    for name, text in sources.items():
        for token in TOKEN.finditer(text) if name.parts[0] not in ("cli", "manual") else ():
            if token[0][0] in 'R"':
                for flag in sorted(flags & set(re.findall(r"--[a-z][a-z-]*", token[0]))):
                    yield f"{name} names {flag}"


@pytest.mark.parametrize("faults", [wrong_way, cycles, system_headers, named_flags])
def test_the_source_keeps_the_rule(faults):
    if found := list(faults(read_sources())):
        pytest.fail("\n".join(found), pytrace=False)


@pytest.mark.parametrize(
    ("faults", "files"),
    [
        (wrong_way, {"grid/a.cpp": '#include "engine/b.hpp"'}),
        (wrong_way, {"pathcount/a.hpp": '#include "grid/b.hpp"'}),
        (wrong_way, {"server/a.cpp": '#include "grid/b.hpp"'}),
        (cycles, {"x/a/a.cpp": '#include "x/b/b.hpp"', "x/b/b.hpp": '#include "x/a/c.hpp"'}),
        (cycles, {"x/a/a.cpp": '#include "x/b.hpp"', "x/b.cpp": '#include "x/a/c.hpp"'}),
        (system_headers, {"cli/a.cpp": "#include <sys/stat.h>"}),
        (system_headers, {"judge/run/a.cpp": "#include <csignal>"}),
        (
            named_flags,
            {"cli/a.cpp": 'add_value("--mod", "M")', "api/a.cpp": """f('"', "--mod");"""},
        ),
    ],
)
def test_a_breach_is_noticed(faults, files):
    assert list(faults({PurePosixPath(name): text for name, text in files.items()}))
