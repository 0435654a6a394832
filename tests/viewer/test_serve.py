import re
import signal
import subprocess
import sys

import pytest
import requests
from typer.testing import CliRunner

from hicon_spacy import HiconError
from hicon_spacy.cli import app
from hicon_spacy.viewer.listening import Listener


def test_help_has_an_example():
    text = CliRunner().invoke(app, ["serve", "--help"]).stdout
    assert "Example: hicon serve" in text


def test_a_busy_port_is_named():
    with Listener("127.0.0.1", 0) as taken:
        result = CliRunner().invoke(app, ["serve", "--port", str(taken.port)])
    assert isinstance(result.exception, HiconError)
    assert f"Port {taken.port} is in use" in str(result.exception)


def test_a_bad_host_is_named():
    with pytest.raises(HiconError, match="Cannot listen on 'a..b'"):
        Listener("a..b", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_it_serves_with_the_users_terms_and_stops_quietly(tmp_path):
    (tmp_path / "terms.csv").write_text("term,parent\napixaban,anticoagulant\n")
    options = ["--port", "0", "--terms", "terms.csv", "--kind", "strict", "--index", "absent"]
    command = [sys.executable, "-m", "hicon_spacy", "serve", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, text=True, **pipes) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            with requests.Session() as session:
                session.trust_env = False
                text = "She took apixaban. Ann gave the children pasta."
                answer = session.post(f"{url}api/annotate", json={"text": text}, timeout=60).json()
                process.send_signal(signal.SIGINT)
                output, messages = process.communicate(timeout=60)
        finally:
            process.kill()
    assert answer["words"][1]["concept"]["name"] == "anticoagulant"
    assert {entailment["kind"] for entailment in answer["entailments"]} == {"strict"}
    assert (process.returncode, output) == (130, "")
    assert messages.startswith("hicon: search will not work yet.") and messages.count("\n") == 1
