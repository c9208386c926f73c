"""The engine in WebAssembly gives the answers of the native one."""

import base64
import http.client
import io
import json
import math
from decimal import MAX_EMAX, MIN_EMIN, Decimal, localcontext
from urllib.parse import urlencode, urlsplit

import pytest
from PIL import Image
from random_questions import agree, questions, regular_questions

PARTS = 4
QUESTIONS_A_PART = 520


@pytest.fixture(scope="module")
def ask_native(serving):
    with serving("--threads", "1") as served:

        def ask(route, query, body):
            connection = http.client.HTTPConnection(urlsplit(served).netloc, timeout=120)
            bytes_ = body.encode() if isinstance(body, str) else body
            connection.request("POST", f"/api/{route}?{urlencode(query)}", bytes_)
            with connection.getresponse() as response:
                return response.status, response.read()

        yield ask


def same_shading(first, second):
    """Shades come from logarithms, whose last bit differs among C libraries."""
    pairs = zip(base64.b64decode(first.pop("shades")), base64.b64decode(second.pop("shades")))
    close = all(a == b or (min(a, b) >= 2 and abs(a - b) == 1) for a, b in pairs)
    return close and first == pytest.approx(second)


def same(ours, native):
    if ours == native:
        return True
    if ours[0] != native[0] or not ours[1].startswith(b"{"):
        return False
    first, second = json.loads(ours[1]), json.loads(native[1])
    if "shading" in first and not same_shading(first.pop("shading"), second.pop("shading")):
        return False
    # Narrower vectors and another long double may favour another method, which a note announces.
    for reply in (first, second) if "method" in first else ():
        del reply["method"], reply["notes"]
    return agree(json.dumps(first), json.dumps(second))


def differences(requests, ours, native):
    return [
        (route, query, body[:400], our, theirs)
        for (route, query, body), our, theirs in zip(requests, ours, native)
        if not same(our, theirs)
    ]


@pytest.mark.parametrize("part", range(PARTS))
def test_random_questions_get_the_native_answers(ask_engine, ask_native, part):
    requests = [question.request() for question in questions(QUESTIONS_A_PART, seed=part)]
    native = [ask_native(*request) for request in requests]
    assert sum(status == 200 for status, _ in native) >= 500
    assert differences(requests, ask_engine(requests), native)[:3] == []


def test_regular_questions_get_the_native_answers(ask_engine, ask_native):
    requests = [question.request() for question in regular_questions(100)]
    # At this size, factorials come from products of polynomials.
    vast = json.dumps({"rows": 4 * 10**8, "cols": 3 * 10**8})
    requests += [("count", {"numbers": prime}, vast) for prime in ("1e9+7", "2^61-1")]
    native = [ask_native(*request) for request in requests]
    assert sum(status == 200 for status, _ in native) >= 90
    assert differences(requests, ask_engine(requests), native)[:3] == []


def test_a_wrong_answer_would_be_noticed():
    def count(text):
        return 200, json.dumps({"count": text, "method": "sweep", "notes": []}).encode()

    assert same(count("1.000000000000e+9000000"), count("1.000000001000e+9000000"))
    assert not same(count("1.000000000000e+9000000"), count("1.000000003000e+9000000"))
    assert not same(count("100000000000000000000"), count("100000000000000000001"))


def test_every_sample_and_format_is_read_as_it_is_natively(app, ask_engine, ask_native, root):
    start = app.page.evaluate("async () => (await import('./api.js')).start()")
    requests = [
        ("read", {"problem": problem["name"], "case": "1"}, problem["sample"])
        for problem in start["problems"]
    ]
    assert len(requests) == len(list((root / "problems").glob("*.toml")))
    png = io.BytesIO()
    Image.frombytes("L", (3, 2), bytes([255, 0, 255, 255, 255, 255])).save(png, "PNG")
    korean = "지도 똠\n..#\n...\n"
    vast = b"{'descr': '|u1', 'fortran_order': True, 'shape': (65536, 65536)}\n"
    requests += [
        ("read", {}, png.getvalue()),
        ("read", {}, korean.encode("utf-16")),
        ("read", {}, korean.encode("cp949")),
        ("read", {"encoding": "CP949"}, korean.encode("cp949")),
        ("read", {"encoding": "windows-1252"}, "café\n..\n..\n".encode("cp1252")),
        ("read", {"lang": "ko"}, "....\n.?.\n"),
        ("read", {"problem": "/etc/problem.toml"}, ".."),
        ("read", {}, "[" * 100_000),
        # Its size in bytes is 0 modulo 2^32.
        ("read", {"legend": "obstacles"}, b"\x93NUMPY\1\0" + bytes([len(vast), 0]) + vast),
        ("count", {}, '{"rows": 2000000000, "cols": 2000000000}'),
        ("count", {"numbers": "97", "method": "sweep"}, '{"rows": 9, "cols": 2147483647}'),
    ]
    requests += [("read", {}, path.read_bytes()) for path in sorted(root.glob("examples/*.*"))]
    native = [ask_native(*request) for request in requests]
    assert differences(requests, ask_engine(requests), native)[:3] == []


def test_a_request_over_the_limit_is_refused(app):
    refusal = app.page.evaluate("""async () => (await import("./api.js"))
        .read(new Blob([new Uint8Array(17 * 2 ** 20)]), {}).catch((error) => error.message)""")
    assert refusal == "a request may hold at most 16 MiB"


def log_binomial(a, b):
    def log_factorial(n):
        if n < 1000:
            return Decimal(math.factorial(n)).ln()
        n = Decimal(n)
        return n * n.ln() - n + (n * Decimal(math.tau)).ln() / 2 + 1 / (12 * n) - 1 / (360 * n**3)

    return log_factorial(a + b) - log_factorial(a) - log_factorial(b)


@pytest.mark.parametrize("blocked", [False, True])
def test_approximations_keep_their_bound(ask_engine, blocked):
    """The C library's long double functions have fewer bits here than the type has."""
    sizes = [(10**power, 10**power * ratio) for power in range(2, 10) for ratio in (1, 2)]
    grids = [{"rows": rows, "cols": cols, "blocked": [[5, 5]] * blocked} for rows, cols in sizes]
    query = {"numbers": "approximate"}
    replies = ask_engine([("count", query, json.dumps(grid)) for grid in grids])
    with localcontext(prec=40, Emax=MAX_EMAX, Emin=MIN_EMIN):
        for (rows, cols), (status, reply) in zip(sizes, replies):
            assert status == 200, reply
            paths = log_binomial(rows - 1, cols - 1).exp()
            paths -= blocked * math.comb(10, 5) * log_binomial(rows - 6, cols - 6).exp()
            assert abs(Decimal(json.loads(reply)["count"]) / paths - 1) < Decimal("1e-9")
