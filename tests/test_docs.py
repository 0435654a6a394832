"""The examples in the docs run, and print what they show: `>>>` lines, and `console` blocks."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
ALL_PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES = [page for page in ALL_PAGES if ">>>" in page.read_text("utf8")]
SHELL_PAGES = [page for page in ALL_PAGES if "```console" in page.read_text("utf8")]
BLOCK = re.compile(r"^```console\n(.*?)^```", re.DOTALL | re.MULTILINE)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def test_there_are_examples():
    assert len(PAGES) >= 2 and len(SHELL_PAGES) >= 3


@pytest.fixture
def page(request):
    if request.param.name == "explain.md":
        request.getfixturevalue("base_model")
    return request.param


@pytest.mark.parametrize("page", PAGES, indirect=True, ids=lambda page: page.name)
def test_examples(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    text = page.read_text("utf8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


@pytest.mark.skipif(not shutil.which("bash"), reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("page", SHELL_PAGES, indirect=True, ids=lambda page: page.name)
def test_shell_examples(page, tmp_path):
    """A command must succeed. Its output is compared if the page shows any."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for command, shown in COMMAND.findall("".join(BLOCK.findall(page.read_text("utf8")))):
        result = subprocess.run(
            ["bash", "-c", command],
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf8",
            timeout=300,
        )
        assert result.returncode == 0, (command, result.stdout)
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        is_as_shown = doctest.OutputChecker().check_output(shown, result.stdout, flags)
        assert is_as_shown or not shown, (command, result.stdout)
