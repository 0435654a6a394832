"""Status, claimants and polarity on fixed parses. In `parses/`, a star marks the word."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.reading.status.polarity import polarity
from hicon_spacy.reading.status.reader import StatusReader
from hicon_spacy.reading.tree import Tree
from hicon_spacy.words import word_set


def cases(name):
    lines = (Path(__file__).parent / "parses" / f"{name}.tsv").read_text("utf8").splitlines()
    return [
        pytest.param(parse, expected, id=" ".join(item.split("/")[0] for item in parse.split()))
        for expected, parse in (line.split("\t") for line in lines)
    ]


@pytest.fixture(scope="module")
def read(parsed):
    def reader_and_word(parse):
        tree = Tree.from_doc(parsed(parse.replace("*", "")))
        return StatusReader(tree), tree[parse.split("*")[0].count(" ")]

    return reader_and_word


def polarity_of(statuses, noun):
    root = noun
    while root.head is not root and not root.head.tag_.startswith("VB"):
        root = root.head
    return polarity(statuses, root.head, root, noun)


@pytest.mark.parametrize(("parse", "expected"), cases("status"))
def test_status(read, parse, expected):
    statuses, word = read(parse)
    assert statuses.status(word) == expected


@pytest.mark.parametrize(("parse", "expected"), cases("claimants"))
def test_claimant(read, parse, expected):
    statuses, word = read(parse)
    assert str(statuses.claimant(word) or "-") == expected


@pytest.mark.parametrize(("parse", "expected"), cases("claimed"))
def test_claimed(read, parse, expected):
    statuses, word = read(parse)
    assert (statuses.claimed(word) or "-") == expected
    assert expected == "-" or statuses.status(word) == "uncertain"


def reports(governors):
    """ "Ann said Ann denied ... Ann left"."""
    items = []
    for n, verb in enumerate([*governors, "*leave"]):
        link = f"ccomp/{2 * n - 1}" if n else "ROOT/1"
        items += [f"Ann/NNP/nsubj/{2 * n + 1}", f"{verb}/VBD/{link}"]
    return " ".join(items)


@given(st.lists(st.sampled_from(["say", "think", "deny", "doubt"]), min_size=1, max_size=6))
def test_a_denied_report_claims_nothing(read, governors):
    statuses, leave = read(reports(governors))
    *outer, inner = (verb in ("deny", "doubt") for verb in governors)
    expected = "uncertain" if any(outer) else "negated" if inner else "asserted"
    assert (statuses.status(leave), statuses.claimed(leave)) == ("uncertain", expected)


def test_reports_nest_to_any_depth(read):
    statuses, leave = read(reports(["say"] * 3000))
    assert statuses.claimed(leave) == "asserted"


@pytest.mark.parametrize("contraction", ["DIDN'T", "WON’T", "CANT", "SHE'LL"])
@pytest.mark.parametrize("parse", ["VBD/aux/2", "NNP/nsubj/2", "NNP/appos/0", "RB/advmod/2"])
def test_a_contraction_left_in_one_piece_asserts_nothing(read, contraction, parse):
    statuses, verb = read(f"ANN/NNP/nsubj/2 {contraction}/{parse} *QUIT/VBD/ROOT/2")
    assert statuses.status(verb) == "uncertain"


@pytest.mark.parametrize(("parse", "expected"), cases("polarity"))
def test_polarity(read, parse, expected):
    assert polarity_of(*read(parse)) == expected


def test_a_controller_keeps_the_polarity_of_its_own_place(read):
    statuses, dog = read(
        "Some/DT/det/1 *dogs/NNS/nsubj/2/dog failed/VBD/ROOT/2/fail to/TO/aux/4 bark/VB/xcomp/2"
    )
    assert polarity(statuses, dog.doc[4], dog, dog) == "upward"


def nested(governors):
    """ "Ann managed to fail to ... buy a dog"."""
    items = ["Ann/NNP/nsubj/1", f"did/VBD/ROOT/1/{governors[0]}"]
    for verb in [*governors[1:], "buy"]:
        items += [f"to/TO/aux/{len(items) + 1}", f"{verb}/VB/xcomp/{len(items) - 1}"]
    return " ".join([*items, f"a/DT/det/{len(items) + 1}", f"*dog/NN/dobj/{len(items) - 1}"])


@given(st.lists(st.sampled_from(["manage", "happen", "fail", "forget"]), min_size=1, max_size=8))
def test_each_negative_implicative_flips_status_and_polarity(read, governors):
    statuses, dog = read(nested(governors))
    flips = sum(verb in ("fail", "forget") for verb in governors)
    expected = ("negated", "downward") if flips % 2 else ("asserted", "upward")
    assert (statuses.status(dog.head), polarity_of(statuses, dog)) == expected


@given(st.lists(st.sampled_from(["manage", "fail", "want"]), min_size=1, max_size=8))
def test_nothing_below_a_wish_is_decided(read, governors):
    statuses, dog = read(nested([*governors, "want", *governors]))
    assert statuses.status(dog.head) == "uncertain"


def test_nesting_is_not_limited_by_the_stack(read):
    statuses, dog = read(nested(["manage"] * 3000))
    assert (polarity_of(statuses, dog), statuses.status(dog.head)) == ("upward", "asserted")


WORDS = word_set('not no say that if who " ? , : ( at most to be it glad of any too or according')
TAGS = word_set("VB VBD VBG VBN VBZ NN NNS NNP JJ RB IN DT TO MD WP WRB PRP CD , _SP")
DEPS = word_set(
    """nsubj csubj dobj attr acomp aux auxpass neg advmod prep pobj pcomp ccomp xcomp advcl relcl
    acl amod appos conj cc mark det poss parataxis dep punct"""
)


@pytest.mark.parametrize("size", range(1, 11))
@given(data=st.data())
def test_any_tree_gets_the_same_answers_in_any_order(parsed, size, data):
    order = data.draw(st.permutations(range(size)))
    heads = {order[0]: order[0]}
    for n, i in enumerate(order[1:], 1):
        heads[i] = order[data.draw(st.integers(0, n - 1))]
    words, tags, deps = (
        data.draw(st.lists(st.sampled_from(sorted(own)), min_size=size, max_size=size))
        for own in (WORDS, TAGS, DEPS)
    )
    deps[order[0]] = "ROOT"
    tree = Tree.from_doc(
        parsed(" ".join(f"{words[i]}/{tags[i]}/{deps[i]}/{heads[i]}" for i in range(size)))
    )

    def answers(words):
        statuses = StatusReader(tree)
        return {
            w: (
                statuses.status(w),
                statuses.claimed(w),
                statuses.claimant(w),
                polarity_of(statuses, w),
            )
            for w in words
        }

    found = answers(tree)
    assert found == answers(reversed(tree))
    assert all(
        status == "uncertain" for status, claimed, who, _ in found.values() if claimed or who
    )
