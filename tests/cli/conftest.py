"""The fixture that the tests of check share."""

import json
import os

import pytest


@pytest.fixture
def check(run, tmp_path):
    """Checks source text, and gives the JSON report. The file and TMPDIR must stay as they were.

    A search that finds no repair takes seconds, so there is one only if the test asks.
    """

    def check_source(name, source, *options, problem="school", repair=False):
        content = source.encode() if isinstance(source, str) else source
        (tmp_path / name).write_bytes(content)
        temporary = tmp_path / "임시 폴더"
        temporary.mkdir(exist_ok=True)
        options += () if repair else ("--no-repair",)
        arguments = ["check", "--problem", problem, "--json", *options, tmp_path / name]
        done = run(*arguments, env={**os.environ, "TMPDIR": str(temporary)}, timeout=600)
        assert done.returncode in (0, 1), done.stderr
        report = json.loads(done.stdout)
        assert done.returncode == (report["verdict"] != "AC")
        assert (tmp_path / name).read_bytes() == content
        assert not list(temporary.iterdir())
        return report

    return check_source
