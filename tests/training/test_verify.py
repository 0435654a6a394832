from hicon_spacy.graph.candidates import Candidate, Proposal
from hicon_spacy.training import verify

FRAME, ROOT = "eat/ARG0/ARG1", "wn:entity.n.01"


def test_edges_are_checked_on_examples_once_and_bad_ones_given_up(tmp_path, monkeypatch):
    candidates = [
        Candidate(FRAME, f"{verb}/subject=ARG0/object=ARG1", "", "", [], 1)
        for verb in ("consume", "cook")
    ]
    examples = [
        [{"ARG0": ["Ann", False], "ARG1": [food, False]}, False] for food in ("rice", "soup")
    ]
    proposal = Proposal(
        {FRAME: ("eat/subject=ARG0/object=ARG1", "ARG1")},
        {FRAME: {ROOT: examples}},
        list(map(vars, candidates)),
        [],
        {},
    )
    asked = []

    def check(pairs):
        asked.extend(pairs)
        return [0.9 if "consumes" in hypothesis else 0.1 for _, hypothesis in pairs]

    monkeypatch.setattr(verify, "load_checker", lambda name: check)
    for _ in range(2):
        verify.verify(proposal, tmp_path / "verdicts.jsonl", "mock")
    assert verify.read_verdicts(tmp_path / "verdicts.jsonl") == {
        candidates[0].key: [0.9, 0.9],
        candidates[1].key: [0.1],
    }
    assert asked == [
        ("Ann eats rice.", "Ann consumes rice."),
        ("Ann eats rice.", "Ann cooks rice."),
        ("Ann eats soup.", "Ann consumes soup."),
    ]
