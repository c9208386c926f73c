"""pathcount ks, and samples as people save them."""

import json
import math

import pytest

#: Every file below that can be read holds these.
VALUES = "y\n-25e-1\n25e-2\n3\n12005e-1"


@pytest.fixture
def ks(run, tmp_path):
    def run_ks(x, *options, y="1 2 3"):
        for name, content in (("x.csv", x), ("y.csv", y)):
            data = content.encode() if isinstance(content, str) else content
            (tmp_path / name).write_bytes(data)
        return run("ks", "x.csv", "y.csv", *options, cwd=tmp_path)

    return run_ks


def test_it_prints_the_p_value_given_the_ties(run, ks):
    files = ["examples/treated.csv", "examples/control.csv"]
    assert run("ks", *files).stdout == f"{8 / 33:.12e}\n"
    assert json.loads(run("ks", *files, "--alternative", "greater", "--json").stdout) == {
        "statistic": 3 / 7,
        "pvalue": pytest.approx(47 / 264, rel=1e-12),
        "log10_pvalue": pytest.approx(math.log10(47 / 264), rel=1e-12),
        "alternative": "greater",
        "sizes": [5, 7],
        "ties": True,
    }
    assert run("ks", "-", files[1], stdin="3 3 2 2 1").stdout == f"{8 / 33:.12e}\n"
    apart = ks(" ".join(map(str, range(1000))), y=" ".join(map(str, range(1000, 2000))))
    assert apart.stdout == "9.764902039698e-601\n"  # 2 / C(2000, 1000)


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("-2.5\n0.25\n3\n1200.5", []),
        ("\ufeffweight (kg)\r\n\u22122.5\r\n+.25\r\n\r\n3.\r\n1.2005E+03\r\n", []),
        ("무게\n-2.5\n0.25\n3\n1200.5\n".encode("cp949"), []),
        ("x\n-2.5\n0.25\n3\n1200.5\n".encode("utf-16"), []),
        ("Trial 7, May 2024\n\nbody weight\n-2.5\n0.25\n3\n1200.5\n", []),
        ("# saved\n-2.5e+00\n2.5e-01\n3.0e+00\n1.2005e+03\n", []),
        ('"x"\n"-2.5"\n"0.25"\n"3"\n"1,200.5"\n', []),
        ("x\n-2.5\n0.25\n3\n1,200.5\n", []),
        ("x\n-2,5\n0,25\n3\n1.200,5\n", []),
        ("x\n-2,5\n0,25\n3,0\n1\u00a0200,5\n", []),
        ("-2,5\n0,25\n3\n1200,5\n", []),
        ("-2,5\n0,25\n3,0\n1200,5\n", ["--decimal", "comma"]),
        ("sep=;\nname;x\na;-2,5\nb;0,25\nc;3\nd;1200,5\n;\n", []),
        ('"","x"\n"1",-2.5\n"2",0.25\n"3",3\n"4",1200.5\n', []),
        ('"x"\n"1" -2.5\n"2" 0.25\n"3" 3\n"4" 1200.5\n', []),
        (",0\n0,-2.5\n1,0.25\n2,3.0\n3,1200.5\n", []),
        ("0\n-2.5\n0.25\n3.0\n1200.5\n", ["--header", "yes"]),
        ("id,x\n1,-2.5\n2,0.25\n5,3\n9,1200.5\nTotal,1201.25\n", []),
        ("| x |\n|---|\n| -2.5 |\n| 0.25 |\n| 3 |\n| 1200.5 |\n", []),
        ("w\tx\n1\t-2.5\n2\t0.25\n3\t3\n4\t1200.5\n5\t\n", ["--column", "x", "--column", "all"]),
        ("1,-2.5\n2,0.25\n3,3\n4,1200.5\n", ["--column", "2", "--column", "all"]),
        ("Trial\nw,x\ng,kg\n1,-2.5\n2,0.25\n3,3\n4,1200.5\n", ["--column=x", "--column=all"]),
        ("n,day,x\na,May 1,\nb,,-2.5\nc,,0.25\nd,,3\ne,,1200.5\n", []),
        ("-2.5 0.25 3\n1200.5\n", ["--column", "all"]),
        ("-2.5, 0.25, 3, 1200.5", []),
        ("x,-2.5,0.25,3,1200.5", []),
        ("-2.5, 0.25,\n3, 1200.5\n", []),
        ("-2,5; 0,25; 3; 1200,5", []),
        ("[\n  -2.5,\n  0.25,\n  3,\n  1200.5\n]\n", []),
        ('{"x": [-2.5, 0.25, 3, 1200.5]}', []),
        ("[-2.5; 0.25; 3; 1200.5;]", []),
        ("x <- c(-2.5, 0.25, 3, 1200.5)", []),
        ("[1]   -2.50    0.25\n[3]    3.00 1200.50\n", []),
        ("array([[-2.5], [0.25],\n [3.], [1200.5]], dtype=float32)", []),
        ("[np.float64(-2.5), np.float64(0.25), np.float64(3.0), np.float64(1200.5)]", []),
    ],
)
def test_a_sample_reads_as_it_was_saved(ks, content, options):
    # D is 0 against the values themselves only if each of them was read.
    done = ks(content, "--json", *options, y=VALUES)
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout)
    assert (result["statistic"], result["sizes"]) == (0, [4, 4])


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        ("", [], "x.csv: there are no numbers"),
        ("weight\n", [], "'weight' is not a number"),
        ("x\n1\nNaN\n2\n", [], "line 3: 'NaN' is a missing value"),
        ("NA\n1\n2\n", [], "line 1: 'NA' is a missing value"),
        ("1\n#N/A\n2\n", [], "line 2: '#N/A' is a missing value"),
        ("[1, 2, nan]", [], "column 8: 'nan' is a missing value"),
        ("1.o\n2\n3\n", [], "line 1: '1.o' is not a number"),
        ("x\n1\n2\n3\n4kg\n", [], "line 5: '4kg' is not a number"),
        ("x\n(2.5)\n3\n", [], "line 2: '(2.5)' is not a number"),
        ("(2.5)\n3\n(4)\n", [], "line 1: '(2.5)' is not a number"),
        ("x\nabout 2.5\n3\n4\n", [], "line 2: 'about 2.5' is not a number"),
        ("n,x\na,2.5-\nb,3\n", [], "line 2, column 3: '2.5-' is not a number"),
        ("n,x\na,#DIV/0!\nb,3\n", [], "'#DIV/0!' is a missing value"),
        ("1\n1e999\n", [], "'1e999' is not a number"),
        ("x\n1\n2\n", ["--header", "no"], "'x' is not a number"),
        ("a,b\n1,2\n3,4\n", [], "several columns hold numbers: 'a', 'b'; choose one with --column"),
        ("1,5\n2,25\n", [], "add --decimal X=comma"),
        ("x\n1,234\n567\n", [], "may mark decimals or thousands"),
        ("x;y\n1.5;a\n2,5;b\n", [], "another decimal mark"),
        ("a,b\n1,2\n", ["--column", "c"], "the columns are 'a', 'b'"),
        ("a,b\n1,2\n3,4,5\n", ["--column", "b"], "line 3: this row has 3 fields"),
        ("[[1, 2], [3, 4]]", [], "several lists"),
        ("[1 000, 2 000]", [], "expected a comma"),
        ("0,5, 2, 1,5", [], "put semicolons"),
        ("[1,5; 2,5]", ["--decimal", "comma"], "several lists"),
        (b"\x93NUMPY\x01\x00\x00\x00", [], "give text"),
        ("0\n0.5\n0.25\n", [], "add --header X=yes"),
        ("Tage\netwa 11\n12.5\n", [], "'etwa 11' is not a number"),
        ("Jahr;Preis\n2021;1,50 €\n2022;2,50 €\n", [], "--column"),
        ("item,n,price\na,3,₩1500\nb,7,₩900\n", [], "--column"),
        ("n;x\na;1,5\nb;2,5\nc;7\nMittel;3,67\nSD;2,93\n", [], "add --footer X=2"),
        ("n,x\na,1\nb,2\nc,9\nMin,1\nMax,9\nMean,4\n", [], "add --footer X=3"),
        ("x\n1.500\n900\n", [], "--decimal X=comma if it marks thousands"),
        ("x <- c(1.5, 2.5, 1", [], "never closed"),
        ("x <- rnorm(100, 5, 2)", [], "'rnorm' is outside the list"),
        ("x <- c(1, 2) * 2", [], "'* 2' is outside the list"),
        ("x -= [1, 2]", [], "outside the list"),
        ("1", ["--alternative", "both"], "two-sided, less or greater"),
    ],
)
def test_a_doubtful_sample_is_refused_with_its_cause(ks, content, options, words):
    done = ks(content, *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("days\n1\n2\n", "line 1: skipped 'days' as a header"),
        ("name,x\na,1\nb,\nc,2\n", "line 3: skipped this empty cell"),
        ("9007199254740993\n1\n", "beyond 2^53"),
    ],
)
def test_a_note_tells_what_was_assumed(ks, content, words):
    assert words in ks(content).stderr
    assert ks(content, "--quiet").stderr == ""


def test_the_advice_for_one_file_leaves_the_other_whole(ks):
    def sizes(*options):
        return json.loads(ks("0\n0.5\n0.25\n", "--json", *options, y="7\n8\n9\n").stdout)["sizes"]

    assert sizes("--header", "X=yes") == [2, 3]
    assert sizes("--header", "Y=no", "--header", "yes") == [2, 3]
    assert sizes("--header", "yes") == [2, 2]
    assert "add --header Y=yes" in ks("7\n8\n", y="0\n0.5\n0.25\n").stderr
