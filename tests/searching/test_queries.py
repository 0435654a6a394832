import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hicon_spacy import HiconError, Index, entails

DONE = {"bought", "noun", "heading", "passive", "sold", "completed", "relative", "own word"}


def ids(index, query, **options):
    return {hit.id for hit in index.search(query, limit=None, **options)}


def test_what_happened_is_found_however_it_is_told(index):
    assert ids(index, "a company acquires a company") == DONE


def test_reports_and_uncertain_events_come_only_when_asked_for(index):
    query = "a company acquires a company"
    assert ids(index, query, reported=True) - DONE == {"hearsay", "charge", "boast"}
    found = {hit.id: hit.status for hit in index.search(query, uncertain=True, limit=None)}
    assert {name for name in found if found[name] == "uncertain"} == {
        "denied",
        "may",
        "planned",
        "tried",
    }
    assert {name for name in found if found[name] == "reported"} == {
        "own word",
        "hearsay",
        "charge",
        "boast",
    }
    assert "not" not in found


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("who bought YouTube", {"bought"}),
        ("What did Google buy?", {"bought"}),
        ("who did Oracle sue", {"relative"}),
        ("which company did Oracle sue?", {"relative"}),
        ("who did Brazil export coffee to", {"coffee"}),
        ("countries that export coffee", {"coffee"}),
        ("google bought youtube", {"bought"}),
        ("YouTube bought Google", set()),
        ("YouTube was bought", {"bought"}),
        ("who acquired cadbury", {"noun", "heading"}),
        ("Acme buys what", {"sold"}),
        ("Zeta buys what", set()),
        ("a person buys a dog", {"poodle"}),
        ("a person buys a gun", set()),
        ("a person buys a toy gun", {"toy"}),
        ("grain prices rise", {"wheat"}),
        ("oil prices rise", set()),
        ("wheat prices rose sharply in Japan", {"wheat"}),
        ("wheat prices rose in China", set()),
        ("prices fall", {"oil"}),
        ("a ship sinks", {"tanker"}),
        ("a boat sinks", {"sank a boat"}),
        ("Thatcher meets who", {"pronoun"}),
        ("a country exports coffee", {"coffee"}),
        ("who exports what to America", {"coffee"}),
        ("Japan exports what", set()),
        ("a worker loses a job", {"laid off"}),
        ("who died", {"killed"}),
        ("who acquired Nova and Luna", {"own word"}),
        ("who acquired Nova and Pixar", set()),
        ("who acquired Kappa", set()),
        ("someone acquired Kappa", {"agentless"}),
        ("acquisition of Pixar", {"completed"}),
        ("Google did not buy what", {"not", "denied"}),
        ("nobody bought Twitter", {"not"}),
        ("who denied buying Yahoo", {"denied"}),
        ("a company tries to acquire a company", {"tried"}),
    ],
)
def test_queries(index, query, expected):
    assert ids(index, query) == expected


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("", "Give a query"),
        (None, "Give a query"),
        ("takeover", "no verb"),
        ("oil prices", "no verb"),
        ("buy", "who or what takes part"),
        ("Google may buy what", "'may'.*--uncertain"),
        ("Google or Yahoo buys a company", "cannot use 'or'"),
        ("when did Google buy YouTube", "cannot use 'when'"),
        ("a company buys a company because prices fall", "cannot use 'because prices fall'"),
        ("Google bought YouTube. Tom killed Bob.", "cannot use 'Tom killed Bob'"),
        ("who bought " * 40, "at most 300"),
    ],
)
def test_no_word_is_ignored(index, query, message):
    with pytest.raises(HiconError, match=message):
        index.search(query)


@pytest.mark.parametrize("options", [{"min_score": 2}, {"limit": -1}, {"filler_limit": "all"}])
def test_bad_options(index, options):
    with pytest.raises(HiconError):
        index.search("who died", **options)


@pytest.mark.parametrize(
    ("query", "reading"),
    [
        ("demand falls", "fall(subject: demand)"),
        ("a country imports coal", "import(subject: country, object: coal)"),
    ],
)
def test_a_verb_that_looks_like_a_noun(index, query, reading):
    assert index.search(query).reading == reading


def test_a_misspelled_word_is_named(index):
    (note,) = index.search("a compnay acquires a company").notes
    assert "'compnay'" in note
    assert not index.search("a whale acquires a company").notes


def test_fillers_are_counted_over_all_hits(index):
    results = index.search("who acquired which company", limit=1, filler_limit=1)
    assert (len(results.hits), results.total) == (1, len(DONE))
    assert [(own.text, own.count) for own in results.fillers["who"]] == [("Kraft", 2)]
    assert results.distinct == {"who": 7, "which company": 8}


def test_a_hit_shows_its_place_arguments_and_steps(index, texts):
    (hit,) = index.search("who met Gorbachev")
    assert texts[hit.id][hit.start : hit.end] == hit.sentence == "She met Gorbachev."
    who = hit.arguments[0]
    assert (who.slot, who.text, who.filler) == ("who", "She", "Margaret Thatcher")
    assert "'She' here is 'Margaret Thatcher'" in hit.steps
    (hit,) = index.search("a person owns a dog")
    assert "'a poodle' falls under 'dog'" in hit.steps
    assert json.loads(json.dumps(hit.to_dict()))["predicate"]["text"] == "bought"


@pytest.mark.parametrize("query", ["Tom owned a dog.", "Bob died.", "Prices fell."])
def test_hits_are_entailments(index, nlp, query):
    (hit,) = index.search(query)
    assert entails(nlp, hit.sentence, query).label == "entailment"


NOUNS = st.sampled_from(
    ["who", "what", "something", "a company", "Google", "prices", "O'Neil", "a dog"]
)
VERBS = st.sampled_from(["buys", "acquired", "said", "owns", "did not buy", "exports", "sank"])


@settings(max_examples=20)
@given(NOUNS, VERBS, NOUNS)
def test_results_are_consistent(index, texts, subject, verb, thing):
    query = f"{subject} {verb} {thing}"
    results = index.search(query, limit=None, filler_limit=None)
    scores = [hit.score for hit in results]
    assert scores == sorted(scores, reverse=True) and min(scores, default=1) >= 0.6
    assert results.total == len({(hit.id, hit.start) for hit in results})
    assert (
        ids(index, query, min_score=0.9) <= ids(index, query) <= ids(index, query, uncertain=True)
    )
    for hit in results:
        assert texts[hit.id][hit.start : hit.end] == hit.sentence
        assert all(hit.sentence[own.start : own.end] == own.text != "" for own in hit.arguments)
    for slot, fillers in results.fillers.items():
        shown = [{own.filler for own in hit.arguments if own.slot == slot} for hit in results]
        assert sum(own.count for own in fillers) == sum(map(len, shown))


@given(st.text(max_size=12) | st.sampled_from(["'; DROP --", "\0", "\ud800", "%_\\"]))
def test_any_text_gives_results_or_a_message(index, text):
    try:
        results = index.search(f"who bought a {text} dog")
    except HiconError as error:
        assert "query" in str(error) or "Say who" in str(error)
    else:
        assert {hit.id for hit in results} <= {"poodle", "hot dog"}


REWORDED = {
    "praised": "Analysts praised the takeover of Cadbury by Kraft.",
    "finished": "Kraft completed the takeover of Cadbury.",
    "surprised": "The acquisition of Pixar by Disney surprised investors.",
    "gerund": "After buying Motorola, Lenovo cut jobs.",
    "surname": "Dell acquired EMC.",
    "rose": "Oil prices rose sharply.",
    "fell": "Wheat prices fell.",
    "tree": "The tree fell.",
    "failed": "The takeover of Yahoo by Microsoft failed.",
    "denied it": "Google denied buying it.",
    "may buy it": "Google may buy it.",
    "bought it": "Google bought it.",
}


@pytest.fixture(scope="module")
def reworded(nlp, tmp_path_factory):
    made = Index(tmp_path_factory.mktemp("reworded") / "index", nlp)
    made.add(REWORDED.items())
    return made


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("a company acquires a company", {"praised", "finished", "surprised", "gerund", "surname"}),
        ("Lenovo buys what", {"gerund"}),
        ("prices go up", {"rose"}),
        ("prices go down", {"fell"}),
        ("prices increase", {"rose"}),
        ("what decreased", {"fell"}),
    ],
)
def test_other_wordings(reworded, query, expected):
    assert ids(reworded, query) == expected


def test_an_open_it_fits_a_concept_only_in_an_uncertain_event(reworded):
    hits = {hit.id: hit for hit in reworded.search("Google acquires a company", uncertain=True)}
    assert set(hits) == {"denied it", "may buy it"}
    assert "the text leaves 'it' open, so it may be 'company'" in hits["may buy it"].steps
    for query in ("Google buys Twitter", "Google buys a person", "Google buys a German company"):
        assert not ids(reworded, query, uncertain=True)
