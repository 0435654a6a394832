"""The tasks and the graph's pairs, which need no torch."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.errors import HiconError
from hicon_spacy.graph.export import Pair
from hicon_spacy.training.transfer.concept_data import concept_examples
from hicon_spacy.training.transfer.detection import window
from hicon_spacy.training.transfer.edge_data import (
    entailment_examples,
    mismatched,
    plausibility_examples,
)
from hicon_spacy.training.transfer.examples import Example, split
from hicon_spacy.training.transfer.tasks import read_task
from hicon_spacy.training.transfer.user_tables import read_table, user_task

ROWS = [("Ann sips [tea], slowly", "drink", 1), ("Ann sips [tea], slowly", "shrub", 0)]
READ = [
    ("Ann sips [tea], slowly", "tea: drink", True),
    ("Ann sips [tea], slowly", "tea: shrub", False),
]


def edge(premise, hypothesis, label="entailment", relation="result", score=0.9):
    return Pair(premise, hypothesis, label, "strict", score, relation, "model")


def json_lines(records):
    return "\n".join(map(json.dumps, records))


def table(separator, rows):
    return "".join(separator.join(f'"{cell}"' for cell in row) + "\r\n" for row in rows)


def test_triples_are_worded_as_sentences(assets):
    task = read_task("triples", assets, None, None)
    assert task.train[2][:3] == ("Tom buys Mary's goat.", "As a result, Mary gets money.", True)
    assert [example.holds for example in task.test] == [True, False]


def test_levy_holt_has_the_premise_first_and_is_grouped_by_the_predicate(assets):
    task = read_task("levy_holt", assets, None, None)
    assert task.test[0] == ("Ann bought boats.", "Ann owns boats.", True, "owns")
    assert [example.group for example in task.train] == ["owns", "bought"] * 2


def test_the_stand_in_follows_the_gold_sense_and_shares_no_sentence(assets):
    task = read_task("abstraction", assets, None, None)
    assert "stand_in" in task.name and len(task.train + task.test) == 14
    assert not {own.first for own in task.train} & {own.first for own in task.test}
    assert not {own.group for own in task.train} & {own.group for own in task.test}
    for example in task.train + task.test:
        is_gold = example.second.split()[-1] in example.first.replace("[Horses]", "animal")
        assert example.holds == is_gold


def test_a_window_keeps_four_words_on_either_side():
    text = "a b c d e f (tea), g h i j k"
    assert window(text, 13, 16) == ("c d e f (", "tea", "), g h i j")


@given(st.lists(st.text(max_size=2)))
def test_a_split_loses_nothing_and_parts_no_group(groups):
    train, test = split([Example("a", "b", True, group) for group in groups])
    assert sorted(own.group for own in train + test) == sorted(groups)
    assert not {own.group for own in train} & {own.group for own in test}


@given(st.lists(st.tuples(*[st.sampled_from(["buys", "owns", "eats", "sees"])] * 2), unique=True))
def test_a_mismatch_keeps_the_arguments_and_is_no_edge(verbs):
    pairs = [edge(f"Ann {first} rice.", f"Ann {second} rice.") for first, second in verbs]
    for pair in mismatched(pairs, pairs):
        assert pair not in pairs and pair.premise != pair.hypothesis
        assert pair.hypothesis.split()[::2] == ["Ann", "rice."]


def test_edges_are_labelled_for_each_task():
    pairs = [edge(f"Ann did{n} rice.", f"Ann has{n} rice.") for n in range(9)]
    pairs += [
        edge("Ann slept.", "Ann was awake.", "contradiction", "excludes"),
        edge("Ann moved.", "Ann ran.", "unknown", "reversed"),
        edge("Ann dined.", "Ann smoked.", score=0.4),
    ]
    entailments = {own[:2]: own.holds for own in entailment_examples(pairs)}
    assert [entailments.get(pair[:2]) for pair in pairs[-4:]] == [True, False, False, None]
    assert sum(entailments.values()) == 9 and len(entailments) > 15
    plausible = {own[:2]: own.holds for own in plausibility_examples(pairs)}
    assert plausible["Ann did0 rice.", "As a result, Ann has0 rice."]
    assert plausible["Ann slept.", "This fails if Ann was awake."]
    assert not plausible["Ann slept.", "As a result, Ann was awake."]


def test_the_pipeline_gives_a_true_and_a_false_concept_for_nouns_and_verbs(nlp):
    examples = list(concept_examples(nlp, ["The dog drew a cart.\nShe sold the bank."]))
    assert [own.holds for own in examples] == [True, False] * (len(examples) // 2)
    assert {"dog", "bank"} < {own.second.partition(":")[0] for own in examples}
    assert all(a.second != b.second for a, b in zip(examples[::2], examples[1::2], strict=True))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        json_lines(
            {"event": "Ann sips <tea>, slowly", "concept": c, "label": n} for _, c, n in ROWS
        ),
        json_lines({"sent_a": e, "sent_b": f"[tea] is a [{c}]", "label": n} for e, c, n in ROWS),
        json.dumps([(e, c, bool(n)) for e, c, n in ROWS], indent=1),
        table(",", ROWS),
        "My pairs\n\n" + table(";", [row[::-1] for row in [("Event", "CONCEPT", "Label"), *ROWS]]),
        "head_event\trelation\ttail_event\tlabel\n"
        + "".join(f"{e}. [tea]\tInstanceOf\t{c}\t{bool(n)}\n" for e, c, n in ROWS),
    ],
)
def test_a_table_reads_alike_however_it_was_saved(text, encoding, tmp_path):
    (tmp_path / "pairs").write_bytes(text.encode(encoding))
    assert [example[:3] for _, example in read_table(str(tmp_path / "pairs"))] == READ


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no pairs"),
        ("head_event\trelation\ttail_event\n[tea]\tInstanceOf\tdrink", "accepted concepts alone"),
        ("event,concept,label\ntea,drink,maybe", "line 2: the label is 'maybe'"),
        ("event,concept,label\ntea,,1", "line 2: the concept is missing"),
        ("event,concept,label\ntea, hot,drink,1", "line 2: more than 3 columns"),
        ("event,concept,label,split\ntea,drink,1,later", "the split is 'later'"),
        ('{"event": "tea", "concept": "drink"}', "Its columns: 'event', 'concept'"),
        ("event,concept,label\ntea,drink,1\nrum,drink,1", "both true and false"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(text, message, tmp_path):
    (tmp_path / "pairs").write_text(text)
    with pytest.raises(HiconError, match=message):
        user_task(str(tmp_path / "pairs"))


def test_the_test_pairs_come_from_a_column_or_a_file_and_are_never_trained_on(tmp_path):
    parts = [("tea", "trn"), ("rum", "trn"), ("ale", "dev"), ("rum", "TST")]
    rows = [(word, c, n, part) for word, part in parts for _, c, n in ROWS]
    (tmp_path / "all").write_text(table(",", [("event", "concept", "label", "split"), *rows]))
    (tmp_path / "test").write_text(table(",", [row[:3] for row in rows[:2]]))
    for test, expected in ((None, ["tea", "rum"]), (str(tmp_path / "test"), ["rum", "tea"])):
        task = user_task(str(tmp_path / "all"), test)
        assert [own.group for own in (task.train + task.test)[::2]] == expected
