import os
import signal
import subprocess
import sys
from functools import partial

import pytest
import typer

import hicon_spacy
from hicon_spacy.cli import app

HICON = [sys.executable, "-m", "hicon_spacy"]
HELP_WITHOUT_SPACY = """
import sys
sys.modules.update(dict.fromkeys(["spacy", "torch", "duckdb", "pyarrow", "scipy", "pandas"]))
from typer.testing import CliRunner
from hicon_spacy.cli import app
for words in sys.argv[1:]:
    CliRunner().invoke(app, [*words.split(), "--help"], catch_exceptions=False)
"""


def commands(command, words=""):
    yield words, command
    for name in getattr(command, "commands", ()):
        yield from commands(command.get_command(None, name), f"{words} {name}".strip())


COMMANDS = dict(commands(typer.main.get_command(app)))


def test_help_waits_for_nothing_slow():
    subprocess.run([sys.executable, "-c", HELP_WITHOUT_SPACY, *COMMANDS], check=True)


@pytest.mark.parametrize("words", [own for own in COMMANDS if not own.startswith("workflow ")])
def test_help_has_an_example(words):
    assert f"hicon {words}" in COMMANDS[words].help.partition("Example")[2]


def test_every_public_name_is_there():
    assert all(getattr(hicon_spacy, name) for name in hicon_spacy.__all__)
    assert not hasattr(hicon_spacy, "nothing")


@pytest.mark.parametrize("imports", ["hicon_spacy, spacy.tokens", "spacy.tokens, hicon_spacy"])
def test_saved_docs_need_only_the_import(nlp, imports):
    code = (
        f"import sys, {imports}\n"
        "doc = spacy.tokens.Doc(spacy.vocab.Vocab()).from_bytes(sys.stdin.buffer.read())\n"
        "print(doc._.events[0].lemma, doc[2]._.concept)"
    )
    doc = nlp("Tom ate soup.")
    result = subprocess.run([sys.executable, "-c", code], input=doc.to_bytes(), capture_output=True)
    assert result.stdout.decode().strip() == f"eat {doc[2]._.concept}", result.stderr


def test_a_mistake_gives_one_line():
    result = subprocess.run([*HICON, "entails", "A.", "B.", "--model", "x"], capture_output=True)
    assert result.returncode == 1
    assert (
        result.stderr.startswith(b"hicon: --model x: no such") and result.stderr.count(b"\n") == 1
    )


@pytest.mark.skipif(os.name != "posix", reason="it signals a process group")
@pytest.mark.parametrize(("stop", "processes"), [("pipe", "1"), ("interrupt", "2")])
def test_it_stops_quietly(tmp_path, stop, processes):
    (tmp_path / "a.txt").write_text(f"Ann left.{' ' * 1000}\n\n" * 20_000)
    command = [*HICON, "annotate", tmp_path / "a.txt", "--n-process", processes]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    with subprocess.Popen(command, start_new_session=True, preexec_fn=heed, **pipes) as process:
        assert process.stdout.readline()
        if stop == "pipe":
            process.stdout.close()
        else:
            os.killpg(process.pid, signal.SIGINT)
            process.stdout.read()
        assert process.stderr.read() == b""
    assert process.returncode == (1 if stop == "pipe" else 130)
