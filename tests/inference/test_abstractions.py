import pytest

from hicon_spacy import HiconError, abstractions
from hicon_spacy.evaluation.concepts.abstract_atomic import abstraction_scores, read_instances
from hicon_spacy.inference.usual_concepts import UsualConcepts


def names(nlp, source, **options):
    return [concept.name for concept in abstractions(nlp, source, **options)]


def test_a_noun_a_verb_and_an_event(nlp):
    doc = nlp("Ann bought a violin.")
    assert "musical instrument" in names(nlp, doc[3])
    assert names(nlp, doc[2:4]) == names(nlp, doc[3])
    assert "acquire" in names(nlp, doc[1])
    assert {"purchase", "transaction"} <= set(names(nlp, doc._.events[0]))
    assert names(nlp, doc.text) == names(nlp, doc) == names(nlp, doc._.events[0])


def test_an_event_is_not_named_after_whoever_takes_part(nlp):
    found = names(nlp, "The surgeon intubated him.", limit=20)
    assert "intubation" in found
    assert not {"person", "surgeon", "doctor"} & set(found)


def test_only_a_narrowed_noun_is_its_own_concept(nlp):
    assert "job" in names(nlp, nlp("She found a new job.")[2:5])
    assert "job" not in names(nlp, nlp("She found a job.")[2:4])


@pytest.mark.parametrize("text", ["", " ", "!!!", "quickly", "He is.", "She took a shower."])
def test_the_list_is_ranked_and_limited(nlp, text):
    scores = [concept.score for concept in abstractions(nlp, text, limit=3)]
    assert scores == sorted(scores, reverse=True)[:3]
    assert all(0 < score <= 1 for score in scores)


def test_bad_input_is_named(nlp):
    with pytest.raises(HiconError, match="not list"):
        abstractions(nlp, ["violin"])
    with pytest.raises(HiconError, match="limit"):
        abstractions(nlp, "violin", limit=0)
    with pytest.raises(HiconError, match="srl_args"):
        abstractions(nlp, nlp.make_doc("a violin"))


def test_concepts_are_counted_and_scored(nlp, samples):
    path = samples / "abstract-train.tsv"
    usual = UsualConcepts.from_bytes(UsualConcepts.counted(read_instances(path, nlp)).to_bytes())
    shares = usual.shares("verb buy")
    assert shares["purchase"] > shares["errand"] > 0
    assert usual.shares("verb sing") == {}
    scores = abstraction_scores(nlp, path)
    assert (scores["events"]["instances"], scores["phrases"]["instances"]) == (3, 1)
    assert scores["all"]["in_first_five"] == 0.75
