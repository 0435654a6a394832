import os
import sys

import pytest

from hicon_spacy.running import process
from hicon_spacy.running.workers import finished, in_order


def test_tasks_are_drawn_only_as_there_is_room():
    drawn = []
    tasks = (drawn.append(number) or (number, number) for number in range(20))
    for count, _ in enumerate(finished(tasks, str, lambda own: own[:1], lambda: 3)):
        assert len(drawn) <= count + 3
    assert count == 19


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_only_the_command_forks(monkeypatch):
    def job(task):  # it cannot be pickled
        return task * 2, os.getpid()

    with pytest.raises(Exception, match="local object"):
        list(in_order(job, enumerate("abcde"), 2))
    monkeypatch.setattr(process, "_is_ours", True)
    done = list(in_order(job, enumerate("abcde"), 2))
    assert [(key, text) for key, (text, _) in done] == [(n, c * 2) for n, c in enumerate("abcde")]
    assert os.getpid() not in {pid for _, (_, pid) in done}
