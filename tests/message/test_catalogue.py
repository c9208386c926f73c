"""Every pattern that `check`, `table`, `draw` or the page can show is in the Korean catalogue.

A pattern is a string literal, so the sources are searched for literals with words in them.
"""

import re
from collections import Counter
from pathlib import Path

import pytest
import tomllib

ROOT = Path(__file__).resolve().parents[2]

TOKEN = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|#include.*|R"(\w*)\((?P<raw>[\s\S]*?)\)\1"|'(?:\\.|[^'\\\n])'"""
    r"""|(?P<joined>"(?:\\.|[^"\\\n])*"(?:\s*"(?:\\.|[^"\\\n])*")*)|\bthrow\b|\w+[({]|[(){};]"""
)
#: These serve only commands that have no Korean, or a client that is not the page.
ENGLISH_ONLY = re.compile(
    r"manual/|judge/kattis|ks/|formats/samples/|api/ks|cases/validate"
    r"|server/(http|server)|platform/.*socket"
    r"|cli/(parser|terminal|.*/(best|count|ks|paths|serve|solve|gen|validate)_command)"
)
#: These hold code, markup, help or other programs' words. Only what they throw is a pattern, and
#: whatever is written as a sentence.
NOT_PROSE = re.compile(
    r"judge/(browser|languages|repair|run|trace)/|judge/mistakes/(crash|obstacles)|cli/|platform/"
    r"|judge/reference/(draft|sample)|judge/report/remarks|grid/conditions|render/svg_writer"
)
#: A literal that is given to one of these is compared or printed as it is.
NOT_FOR_PATTERNS = re.compile(
    r"(format|contains|mentions|starts_with|ends_with|find|is_one_of|words_of|static_assert)\("
)
#: Data that looks like prose: examples for a problem's file, and what other programs print.
DATA = re.compile(
    r'"My Problem"|\["open".*|\[9 rows.*|unnamed: 0|\|.*\||type \w+ |: the .npy header'
)


def literals_of(code):
    """Each with the call or brace that holds it, and whether it is part of what is thrown."""
    opened, thrown_at = [], None
    for token in TOKEN.finditer(code):
        if token["joined"] or token["raw"]:
            parts = re.findall(r'"((?:\\.|[^"\\])*)"', token["joined"] or "")
            text = token["raw"] or re.sub(r'\\(["\\])', r"\1", "".join(parts))
            yield text, (opened or [""])[-1], thrown_at is not None
        elif token[0] == "throw":
            thrown_at = len(opened)
        elif token[0] == ";" and thrown_at == len(opened):
            thrown_at = None
        elif re.fullmatch(r"\w*[({]", token[0]):
            opened.append(token[0])
        elif token[0] in ")}" and opened:
            opened.pop()


def patterns_of(name, code):
    for text, holder, is_thrown in literals_of(code) if not ENGLISH_ONLY.match(name) else ():
        has_words = " " in text.strip() and re.search(r"(?<![\w<\[/=])[A-Za-z][a-z]+\b", text)
        is_sentence = re.fullmatch(r"[A-Z{][^\\;]* [^\\]*\w\.", text)
        is_code = NOT_FOR_PATTERNS.fullmatch(holder) or re.search(r"\\n|charset=", text)
        is_code = is_code or DATA.fullmatch(text)
        if has_words and not is_code and (is_thrown or is_sentence or not NOT_PROSE.match(name)):
            yield text


def sentences_as_arguments(code):
    """A literal after a pattern is text, which is never translated. Phrase(...) would mend it."""
    code = re.sub(r'"\s+"', "", code)
    pattern = r'(?:[^\w]\{|Phrase[({]|Phrase \w+[({])\s*"[^"\n]*\{\d*\}[^"\n]*"'
    simple = r'(?:[^"(){};]|\((?:[^()]|\([^()]*\))*\)|"[^" ]*")*'
    return re.findall(pattern + simple + r'"([a-z]+ [a-z ]+)"', code)


@pytest.fixture(scope="module")
def sources():
    named = {str(path.relative_to(ROOT / "src")): path for path in ROOT.glob("src/**/*.?pp")}
    return {
        name: path.read_text()
        for name, path in named.items()
        if not re.search("/(drivers|probes)/", name)
    }


@pytest.fixture(scope="module")
def rows():
    text = "".join(path.read_text() for path in ROOT.glob("src/message/korean/*.tsv"))
    return [line.split("\t") for line in text.splitlines() if "\t" in line]


def test_every_pattern_is_translated(sources, rows):
    korean = dict(rows)
    lacking = {
        text: name
        for name, code in sorted(sources.items())
        for text in patterns_of(name, code)
        if text not in korean
    }
    if lacking:
        pytest.fail("\n".join(f"{name}: {text}" for text, name in lacking.items()), pytrace=False)


def test_every_translation_is_the_only_one_of_a_pattern(sources, rows):
    used = {text for code in sources.values() for text, _, _ in literals_of(code)}
    for path in ROOT.glob("problems/*.toml"):
        problem = tomllib.loads(path.read_text())
        used |= {problem["summary"], problem["input"]["description"]}
    counts = Counter(english for english, _ in rows)
    if needless := [text for text, count in counts.items() if count > 1 or text not in used]:
        pytest.fail("\n".join(f"needless: {text}" for text in needless), pytrace=False)


def test_a_translation_takes_its_arguments_and_puts_no_particle_after_one(rows):
    for english, translation in rows:
        count = len(re.findall(r"\{\d*\}", english))
        assert count == 0 or translation.format(*range(count)), english
        assert not re.search(
            r"\((으|이|을|를|은|는)\)|\}(을|를|이|가|은|는|으로|로|와|과) ", translation
        ), english


def test_no_sentence_is_passed_as_a_plain_argument(sources):
    found = {name: sentences_as_arguments(code) for name, code in sources.items()}
    assert {name: texts for name, texts in found.items() if texts} == {}


def test_the_search_finds_what_it_is_for():
    code = 'f("a b"); throw E("id", {"bad {}", x}, fmt::format("no such")); g({"is {}", "a row"});'
    assert list(patterns_of("cli/check_command.cpp", code)) == ["bad {}"]
    assert list(patterns_of("grid/grid.cpp", code)) == ["bad {}", "is {}", "a row"]
    assert sentences_as_arguments(code + '{"is {}", Phrase("a cell")}') == ["a row"]
