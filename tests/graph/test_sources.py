import shutil

import pytest
import srsly
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.errors import HiconError
from hicon_spacy.graph.nodes import make_template
from hicon_spacy.graph.sources import VerbNet, VerbSenses, load_sources
from hicon_spacy.graph.sources.assertions import read_atomic, read_conceptnet
from hicon_spacy.graph.sources.commonsense import Commonsense, Entry
from hicon_spacy.graph.sources.framenet import FrameNet
from hicon_spacy.graph.sources.framenet_files import needed_files
from hicon_spacy.graph.sources.heads import SOMEONE, Filler, Head
from hicon_spacy.graph.sources.tails import Tail, TailReader
from hicon_spacy.graph.sources.usage import Collocation, wordings
from hicon_spacy.graph.sources.verbnet import VerbNetSource
from hicon_spacy.graph.store import read_template
from hicon_spacy.storage.archives import members
from hicon_spacy.training.assets import _write_tar

EAT = "eat/subject=ARG0/object=ARG1"
HAND = "hand/subject=ARG0/recipient=ARG2/object=ARG1"
KINDS = {"bread": "food", "rice": "food", "soup": "food", "coin": "money", "cart": "vehicle"}


@pytest.fixture(scope="module")
def wordnet(samples, tmp_path_factory):
    folder = shutil.copytree(samples / "wordnet", tmp_path_factory.mktemp("lexicon") / "wordnet")
    added = {
        "data.verb": "00000090 30 v 01 enlarge 0 001 ! 00000091 v 0101 01 + 08 00 | make bigger\n"
        "00000091 30 v 01 shrink 0 000 01 + 08 00 |\n",
        "index.sense": "enlarge%2:30:00:: 00000090 1 5\nshrink%2:30:00:: 00000091 1 5\n",
    }
    for name, lines in added.items():
        (folder / name).write_text((folder / name).read_text() + lines)
    return VerbSenses(folder)


@pytest.fixture(scope="module")
def verbnet(samples):
    return VerbNet(samples / "verbnet")


def offered(source, premise, field="relation"):
    found = source.suggestions(read_template(premise))
    return {str(make_template(own.lemma, own.roles)): getattr(own, field) for own in found}


def head(verb, noun):
    thing = Filler(noun, (KINDS[noun],))
    return Head(verb, {"subject": SOMEONE, "object": thing}, 1.0, is_owned=False)


def entry(verb, noun, *tails, of="subject"):
    return Entry(head(verb, noun), {Tail(tail, (("subject", of),)): ["why"] for tail in tails})


@pytest.fixture(scope="module")
def commonsense(wordnet, verbnet):
    others = [entry("own", "cart", "be happy", f"be rare{n}") for n in range(20)]
    return lambda *entries: Commonsense([*entries, *others], wordnet, verbnet)


def test_wordnet_goes_up_and_never_down(wordnet):
    assert offered(wordnet, EAT) == {"consume/subject=ARG0/object=ARG1": "kind of"}
    assert not offered(wordnet, "consume/subject=ARG0/object=ARG1")


def test_a_change_gives_its_state_and_excludes_its_opposite(wordnet):
    assert offered(wordnet, "enlarge/subject=ARG0/object=ARG1") == {
        "shrink/subject=ARG0/object=ARG1": "excludes",
        "be bigger/subject=ARG1": "result",
        "be big/subject=ARG1": "accompanies",
    }


def test_a_state_takes_the_opposite_of_its_cluster(wordnet):
    assert offered(wordnet, "be huge/subject=ARG1") == {
        "be big/subject=ARG1": "kind of",
        "be small/subject=ARG1": "excludes",
    }
    assert offered(wordnet, "be big/subject=ARG1")["be large/subject=ARG1"] == "same"


def test_verbnet_maps_the_recipient_to_the_subject(verbnet, wordnet):
    found = offered(VerbNetSource(verbnet, wordnet), HAND)
    assert found["receive/subject=ARG2/object=ARG1"] == "result"
    assert not any(template.startswith("lose") for template in found)


def test_framenet_follows_elements_across_frames(samples, wordnet):
    assert offered(FrameNet(samples / "framenet", wordnet), HAND.replace("hand", "sell")) == {
        "buy/subject=ARG2/object=ARG1": "result",
        "get/subject=ARG2/object=ARG1": "result",
    }


@pytest.mark.parametrize(
    ("text", "lemma", "slots"),
    [
        ("big", "be big", {"subject": "subject"}),
        ("gets big", "be big", {"subject": "subject"}),
        ("You feel very big from the rice.", "be big", {"subject": "subject"}),
        ("Person Y is big", "be big", {"subject": "recipient"}),
        ("to buy the rice", "buy", {"subject": "subject", "object": "object"}),
        ("sells it", "sell", {"subject": "subject", "object": "object"}),
    ],
)
def test_tails_become_hypotheses(wordnet, text, lemma, slots):
    reader = TailReader(wordnet, lemmatised=False)
    tail = reader.read(text, head("eat", "rice"), of_other=False, is_goal=False)
    assert (tail.lemma, dict(tail.slots)) == (lemma, slots)


WORDS = "to you x y they be gets very big his himself her it the rice cart sells up for , want"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=5), st.booleans(), st.booleans())
def test_no_tail_keeps_a_pronoun_or_uses_a_party_twice(wordnet, words, lemmatised, of_other):
    reader = TailReader(wordnet, lemmatised=lemmatised)
    tail = reader.read(" ".join(words), head("eat", "rice"), of_other=of_other, is_goal=False)
    if tail:
        assert not {"his", "her", "himself", "it", "you"} & set(tail.lemma.split())
        assert len({party for _, party in tail.slots}) == len(tail.slots)


def test_the_corpus_words_a_phrase_unless_it_needs_a_possessive(wordnet):
    horse, dog = Collocation("buy", "", "horse"), Collocation("sell", "", "dog")
    texts = ["She buys a horse. They sell their dogs.", "We buy a horse, or sell our dog"]
    assert wordings({horse, dog}, texts, wordnet.words) == {horse: "a horse"}


def test_a_tail_is_lifted_as_far_as_its_nouns_go(commonsense):
    source = commonsense(
        entry("buy", "bread", "be full", "pay"),
        entry("buy", "rice", "be full"),
        entry("buy", "cart", "pay"),
    )
    types = offered(source, "buy/subject=ARG0/object=ARG1", "types")
    assert types["be full/subject=ARG0"] == {"ARG0": "wn:person.n.01", "ARG1": "food"}
    assert "ARG1" not in types["pay/subject=ARG0"]


def test_more_nouns_and_rarer_tails_have_more_support(commonsense):
    source = commonsense(
        entry("eat", "bread", "be happy", "be full", "choke"),
        entry("eat", "rice", "be happy", "be full"),
    )
    support = offered(source, EAT, "support")
    assert support["be full/subject=ARG0"] > support["choke/subject=ARG0"]
    assert support["be full/subject=ARG0"] > 2 * support.get("be happy/subject=ARG0", 0)


def test_both_dative_constructions_share_their_evidence(commonsense):
    source = commonsense(*(entry("hand", n, "be full", of="recipient") for n in ("rice", "soup")))
    found = offered(source, HAND, "types")
    assert found == {"be full/subject=ARG2": {"ARG1": "food", "ARG2": "wn:person.n.01"}}
    assert offered(source, "hand/subject=ARG0/object=ARG1/to=ARG2", "types") == found
    assert not offered(source, "hand/subject=ARG0/object=ARG1")


def test_every_source_loads_from_gathered_files(samples, nlp, tmp_path):
    for name in ("wordnet", "verbnet"):
        _write_tar(members(samples / name, ""), tmp_path / f"{name}.tar")
    _write_tar(needed_files(samples / "framenet"), tmp_path / "framenet.tar")
    for name in ("conceptnet.tsv", "atomic.tsv"):
        shutil.copy(samples / name, tmp_path)
    srsly.write_jsonl(tmp_path / "corpus.jsonl", ["They get food."] * 2)
    sources = load_sources(tmp_path, nlp)
    assert set(sources) == {"wordnet", "verbnet", "framenet", "conceptnet", "atomic"}
    assert offered(sources["framenet"], "buy/subject=ARG0/object=ARG1")
    assert "get food/subject=ARG0" in offered(sources["atomic"], EAT)
    types = offered(sources["conceptnet"], EAT, "types")["be big/subject=ARG0"]
    assert types["ARG1"] == "wn:food.n.01"


@pytest.mark.parametrize("read", [read_conceptnet, read_atomic])
def test_a_table_of_another_shape_is_refused(tmp_path, read):
    (tmp_path / "table.tsv").write_text("head,tail\neat,full\n")
    with pytest.raises(HiconError, match=r"table\.tsv"):
        read(tmp_path / "table.tsv")
