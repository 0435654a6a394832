"""The teachers of splitting, their filter, and what the student is taught."""

import json

import numpy as np
import pytest
import spacy
import typer
from spacy.training import Example
from typer.testing import CliRunner

from hicon_spacy import HiconError
from hicon_spacy.cli.workflow.splits import splits
from hicon_spacy.components.batch import Batch
from hicon_spacy.components.clause_task import open_pairs, truths
from hicon_spacy.evaluation.reading.splitting import agreement, splitting_scores
from hicon_spacy.network.forest import token_table
from hicon_spacy.network.output import UNKNOWN
from hicon_spacy.reading.clauses.parts import EACH, HEAD, MARKS, SUBJECT
from hicon_spacy.reading.clauses.split_marks import split_marks
from hicon_spacy.reading.gold import training_table
from hicon_spacy.reading.tree import Tree
from hicon_spacy.training.docs import bare, read_docs
from hicon_spacy.training.splits.filtering import as_example, judged
from hicon_spacy.training.splits.language_model import complex_sentences, write_splits
from hicon_spacy.training.splits.sets import Split, read_aligned, read_model_splits, untokenised
from hicon_spacy.training.splits.words import WordCheck

ATE = "Ann/NNP/nsubj/1 ate/VBD/ROOT/1/eat"
BOTH = f"{ATE} and/CC/cc/1 slept/VBD/conj/1/sleep"
THREE = f"{BOTH} and/CC/cc/3 left/VBD/conj/3/leave"
CUT = f"{ATE} ././punct/1 Ann/NNP/nsubj/4 slept/VBD/ROOT/4/sleep"


@pytest.mark.parametrize(
    ("source", "split", "expected"),
    [
        (BOTH, CUT, ("kept", {3: {3: HEAD, 0: SUBJECT}})),
        (BOTH, BOTH, ("not_split", {})),
        (THREE, CUT, ("lost_event", {})),
        (BOTH.replace("and", "or"), CUT, ("changed_status", {})),
        (
            f"{ATE} figs/NNS/dobj/1 and/CC/cc/2 nuts/NNS/conj/2",
            f"{ATE} figs/NNS/dobj/1 Ann/NNP/nsubj/4 ate/VBD/ROOT/4/eat nuts/NNS/dobj/4",
            ("kept", {2: {4: EACH}}),
        ),
        (
            "Ann/NNP/nsubj/5 ,/,/punct/0 a/DT/det/3 cook/NN/appos/0 ,/,/punct/0 ate/VBD/ROOT/5/eat",
            f"{ATE} Ann/NNP/nsubj/3 is/VBZ/ROOT/3/be a/DT/det/5 cook/NN/attr/3",
            ("kept", {3: {3: HEAD, 0: SUBJECT}}),
        ),
    ],
)
def test_the_filter_names_its_reason(parsed, source, split, expected):
    assert judged(Tree.from_doc(parsed(source)), Tree.from_doc(parsed(split))) == expected


@pytest.mark.parametrize(
    ("split", "foreign"),
    [
        ("He opened the door. The door is red.", []),
        ("She opened a red door.", ["she", "a"]),
        ("They didn't force him.", ["did", "n't"]),
    ],
)
def test_only_be_and_inflection_may_be_new(nlp, split, foreign):
    assert WordCheck(nlp).foreign_words("They forced him to open the red door.", split) == foreign


def taught(reference, table):
    batch = Batch([table], reference.vocab)
    pairs = open_pairs(batch.forest)
    names = {UNKNOWN: "?", 0: "", **dict(enumerate(MARKS, start=1))}
    rows = zip(pairs.predicate, pairs.word, truths(pairs, batch, [reference], MARKS), strict=True)
    return {(int(i), int(j)): names[number] for i, j, number in rows}


def test_the_student_is_taught_to_hold_back_where_its_parse_is_wrong(parsed):
    right = parsed(f"{ATE} figs/NNS/dobj/1 dried/VBN/acl/2/dry")
    assert taught(right, token_table(right)) == {(3, 2): SUBJECT, (3, 3): HEAD}
    wrong = parsed(f"{ATE} figs/NNS/dobj/1 dried/VBN/advcl/1/dry")
    assert taught(right, token_table(wrong)) == {(3, 0): "", (3, 2): SUBJECT, (3, 3): ""}


def test_a_list_that_the_guards_keep_whole_teaches_nothing(parsed):
    figs = f"{ATE} figs/NNS/dobj/1 and/CC/cc/2 nuts/NNS/conj/2"
    for parse, mark in [(figs, EACH), (figs.replace("and", "or"), "?")]:
        assert taught(parsed(parse), token_table(parsed(parse))) == {(2, 4): mark}


def test_a_split_teaches_only_what_it_decides(parsed):
    reference = as_example(parsed(THREE), {3: {3: HEAD, 0: SUBJECT}})
    assert not reference.has_annotation("TAG") and not reference.has_annotation("DEP")
    assert taught(reference, training_table(reference)) == {
        (3, 0): SUBJECT,
        (3, 3): HEAD,
        **dict.fromkeys([(5, 0), (5, 5)], "?"),
    }


def test_the_command_writes_examples_that_train_only_the_clause_head(samples, tmp_path):
    app, folder, output = typer.Typer(), samples / "splits", tmp_path / "splits.spacy"
    app.command()(splits)
    arguments = ["-o", output, "--wikisplit", folder / "wikisplit.tsv"]
    for name in ("desse", "minwiki"):
        arguments += [f"--{name}", folder / f"{name}.complex", folder / f"{name}.simple"]
    assert CliRunner().invoke(app, list(map(str, arguments))).exit_code == 0
    report = json.loads(output.with_suffix(".json").read_text())
    assert {name: {k for k, v in own.items() if v} for name, own in report.items()} == {
        "wikisplit": {"read", "kept", "new_word"},
        "desse": {"read", "kept", "changed_status", "not_split"},
        "minwiki": {"read", "kept", "lost_event"},
    }
    nlp = spacy.load("en_hicon")
    references = list(read_docs(nlp, output))
    assert len(references) == 3 and all(map(split_marks, references))
    examples = [Example(bare(doc, nlp.vocab), doc) for doc in references]
    losses = nlp.update(examples, sgd=nlp.resume_training())
    assert {name for name, loss in losses.items() if np.any(loss)} == {"tok2vec", "c2s_simplifier"}


def test_tokenisation_is_undone():
    text = "Ann 's well - known '' Ode '' ( 1990 ) did n't cost $ 5 , sadly .."
    assert untokenised(text) == """Ann's well-known "Ode" (1990) didn't cost $5, sadly."""


def test_files_that_do_not_match_are_refused(samples):
    with pytest.raises(HiconError, match="3 lines"):
        read_aligned(samples / "splits" / "desse.complex", samples / "splits" / "minwiki.simple")


def test_a_stopped_language_model_resumes(tmp_path):
    long = "The old miller sold all the flour, and the baker paid him."
    assert list(complex_sentences([f"It rained. {long}\n{long}", "Go home."])) == [long]
    output, asked = tmp_path / "splits.jsonl", []

    def teacher(texts):
        asked.extend(texts)
        return [f"{text}\n{text}" for text in texts]

    write_splits(["A."], teacher, output, batch=2)
    output.write_text(output.read_text() + '{"complex": "B')
    write_splits(["A.", "B."], teacher, output, batch=2)
    assert asked == ["A.", "B."]
    assert list(read_model_splits(output)) == [("A.", "A. A."), ("B.", "B. B.")]


def test_scores_against_human_splits(nlp):
    assert agreement(["a b"], ["a", "b"]) == pytest.approx(2 / 3)
    rows = [
        Split("She opened the door and fed the cat.", "She opened the door. She fed the cat."),
        Split("The cat slept.", "The cat slept."),
    ]
    scores = splitting_scores(nlp, rows)
    assert (scores["foreign_words"], scores["split_share"], scores["agreement"]) == (0, 0.5, 1)
    assert scores["agreement_unsplit"] < 1
