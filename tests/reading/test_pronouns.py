import pytest
import spacy
import srsly
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from hicon_spacy.evaluation.reading.pronouns import checksum, pronoun_scores
from hicon_spacy.reading.pronouns.pronoun_words import PRONOUNS
from hicon_spacy.reading.pronouns.resolver import antecedents
from hicon_spacy.reading.tree import Tree


def links(doc):
    found = antecedents(Tree.from_doc(doc))
    return " ".join(f"{doc[pronoun]}={doc[noun]}" for pronoun, noun in found.items())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Mrs. Thompson gives her children some pasta. They eat it.",
            "her=Thompson They=children it=pasta",
        ),
        ("Mary bought a car. She sold it.", "She=Mary it=car"),
        ("Tom met Ann. He thanked her.", "He=Tom her=Ann"),
        ("The company said it had hired 40 people.", "it=company"),
        ("The dog wagged its tail.", "its=dog"),
        ("Tom hurt himself.", "himself=Tom"),
        ("Tom hurt him.", ""),
        ("Tom met Bob. He smiled.", ""),
        ("Tom and Ann bought a house. They painted it.", "They=Tom it=house"),
        ("Mary bought a car.\n\nShe sold it.", ""),
    ],
)
def test_plain_sentences(nlp, text, expected):
    assert links(nlp(text)) == expected


def clause(subject, verb, thing, at):
    """A fixed parse of "SUBJECT VERB THING." that starts at token `at`."""
    root = at + 1
    return f"{subject}/nsubj/{root} {verb}/VBD/ROOT/{root} {thing}/dobj/{root} ././punct/{root} "


BOUGHT_MILK = clause("Mary/NNP", "bought", "milk/NN", 0)


@pytest.mark.parametrize(
    ("parse", "expected"),
    [
        (BOUGHT_MILK + clause("She/PRP", "sold", "it/PRP", 4), "She=Mary it=milk"),
        (BOUGHT_MILK + clause("He/PRP", "sold", "them/PRP", 4), ""),
        (BOUGHT_MILK + clause("She/PRP", "regret", "it/PRP", 4), "She=Mary"),
        (BOUGHT_MILK + clause("It/PRP", "upset", "Tom/NNP", 4), ""),
        (BOUGHT_MILK + "It/PRP/nsubj/5 rained/VBD/ROOT/5/rain", ""),
        (
            BOUGHT_MILK + "It/PRP/nsubj/5 is/VBZ/ROOT/5/be wise/JJ/acomp/5 to/TO/aux/8 "
            "pay/VB/xcomp/5",
            "",
        ),
        (
            BOUGHT_MILK + "It/PRP/nsubj/5 took/VBD/ROOT/5/take hours/NNS/dobj/5/hour to/TO/aux/8 "
            "pay/VB/xcomp/5",
            "",
        ),
        (
            BOUGHT_MILK + "It/PRP/nsubj/5 was/VBD/ROOT/5/be Tom/NNP/attr/5 who/WP/nsubj/8 "
            "paid/VBD/relcl/6",
            "",
        ),
        (
            BOUGHT_MILK + "We/PRP/nsubj/5 found/VBD/ROOT/5/find it/PRP/nsubj/7 hard/JJ/ccomp/5 "
            "to/TO/aux/9 pay/VB/xcomp/7",
            "",
        ),
        (  # things do not say
            clause("Tom/NNP", "bought", "pears/NNS", 0) + clause("They/PRP", "say", "so/RB", 4),
            "",
        ),
        (  # the doctor's gender is learned, so "him" is clear
            clause("Tom/NNP", "met", "doctor/NN", 0)
            + clause("She/PRP", "made", "tea/NN", 4)
            + clause("We/PRP", "thanked", "him/PRP", 8),
            "She=doctor him=Tom",
        ),
        (  # the second "He" does not reach past the first
            clause("Tom/NNP", "met", "Bob/NNP", 0)
            + clause("He/PRP", "made", "tea/NN", 4)
            + clause("He/PRP", "made", "soup/NN", 8),
            "",
        ),
        (  # all in lower case, and tagged as common nouns
            clause("mary/NN", "met", "tom/NN", 0) + clause("he/PRP", "thanked", "her/PRP", 4),
            "he=tom her=mary",
        ),
        (  # either pronoun may be Lee
            clause("Lee/NNP", "made", "tea/NN", 0) + clause("She/PRP", "thanked", "him/PRP", 4),
            "",
        ),
        (clause("Police/NNP", "made", "tea/NN", 0) + clause("She/PRP", "ate", "cake/NN", 4), ""),
        (clause("SHE/NNP", "HURT", "HERSELF/PRP", 0), ""),
        (clause("Someone/NN", "hurt", "themselves/PRP", 0), ""),
        ("Tom/NNP/nsubj/3 and/CC/cc/0 Bob/NNP/conj/0 hurt/VBD/ROOT/3 him/PRP/dobj/3", ""),
        ("Tom/NNP/nsubj/1 wanted/VBD/ROOT/1 him/PRP/nsubj/4 to/TO/aux/4 go/VB/ccomp/1", ""),
        ("Tom/NNP/nsubj/1 was/VBD/ROOT/1/be his/PRP$/poss/3 friend/NN/attr/1", ""),
        ("The/DT/det/1 man/NN/nsubj/4 he/PRP/nsubj/3 met/VBD/relcl/1 left/VBD/ROOT/4", ""),
        ("Tom/NNP/nsubj/1 gave/VBD/ROOT/1 Bob/NNP/dative/1 his/PRP$/poss/4 hat/NN/dobj/1", ""),
        ("Tom/NNP/nsubj/1 lied/VBD/ccomp/4 ,/,/punct/4 he/PRP/nsubj/4 said/VBD/ROOT/4/say", ""),
        (
            "Tom/NNP/poss/2 's/POS/case/0 aunt/NN/nsubj/3 loves/VBZ/ROOT/3 him/PRP/dobj/3",
            "him=Tom",
        ),
        (
            "Ann/NNP/nsubj/1 took/VBD/ROOT/1 tea/NN/dobj/1 with/IN/prep/1 her/PRP/pobj/3",
            "her=Ann",
        ),
        (  # "he" may be Tom
            clause("Bob/NNP", "made", "tea/NN", 0)
            + "When/WRB/advmod/6 he/PRP/nsubj/6 woke/VBD/advcl/8 Tom/NNP/nsubj/8 ate/VBD/ROOT/8",
            "",
        ),
        (  # "They" may be Tom and Ann
            "Tom/NNP/nsubj/1 gave/VBD/ROOT/1 Ann/NNP/dative/1 roses/NNS/dobj/1 ././punct/1 "
            "They/PRP/nsubj/6 were/VBD/ROOT/6/be happy/JJ/acomp/6",
            "",
        ),
        (
            "Many/JJ/nsubj/3 of/IN/prep/0 girls/NNS/pobj/1/girl lost/VBD/ROOT/3 "
            "their/PRP$/poss/5 hats/NNS/dobj/3",
            "their=girls",
        ),
    ],
)
def test_fixed_parses(parsed, parse, expected):
    assert links(parsed(parse)) == expected


def test_titles_keep_namesakes_apart(parsed):
    doc = parsed(
        "Mr./NNP/compound/1 Lee/NNP/nsubj/2 met/VBD/ROOT/2 Mrs./NNP/compound/4 Lee/NNP/dobj/2 "
        "././punct/2 " + clause("She/PRP", "kissed", "him/PRP", 6)
    )
    assert antecedents(Tree.from_doc(doc)) == {6: 4, 8: 1}


@pytest.mark.parametrize("marks", ['""', "“”", "‘’"])
def test_speech_and_narration_have_their_own_topics(nlp, marks):
    opening, closing = marks
    text = f"Tom said, {opening}Bob is late.{closing} He left. Tom said, {opening}She won.{closing}"
    assert links(nlp(text)) == "He=Tom"


def test_a_line_wrap_changes_nothing(nlp):
    assert links(nlp("Mary bought a\ncar. She sold\nit.")) == "She=Mary it=car"


def test_an_empty_doc(nlp):
    assert links(nlp("")) == ""


VOCAB = spacy.blank("en").vocab
WORDS = """Tom/NNP Ann/NNP Acme/NNP dog/NN book/NN girls/NNS lot/NN one/CD of/IN and/CC said/VBD
    is/VBZ to/TO he/PRP her/PRP his/PRP$ it/PRP its/PRP$ they/PRP itself/PRP them/NNP “/`` ”/''
    '/POS ./."""
DEPS = "nsubj dobj pobj poss conj appos attr dative prep ccomp advcl relcl xcomp compound cc"


@st.composite
def random_parses(draw):
    """Each word hangs on its neighbour towards the root, by any label."""
    items = draw(st.lists(st.sampled_from([*WORDS.split(), "\n/_SP"]), max_size=40))
    root = draw(st.integers(0, max(len(items) - 1, 0)))
    heads = [i + (i < root) - (i > root) for i in range(len(items))]
    deps = ["ROOT" if i == root else draw(st.sampled_from(DEPS.split())) for i in range(len(items))]
    return [(*item.split("/"), *arc) for item, *arc in zip(items, deps, heads, strict=True)]


def doc_of(rows):
    words, tags, deps, heads = ([row[column] for row in rows] for column in range(4))
    lemmas = [word.lower() for word in words]
    return Doc(VOCAB, words=words, tags=tags, deps=deps, heads=heads, lemmas=lemmas)


@given(random_parses())
def test_a_pronoun_points_back_to_a_word_that_is_no_pronoun(rows):
    doc = doc_of(rows)
    for pronoun, noun in antecedents(Tree.from_doc(doc)).items():
        assert noun < pronoun
        assert doc[pronoun].lower_ in PRONOUNS
        assert doc[noun].lower_ not in PRONOUNS


@given(random_parses(), random_parses())
def test_paragraphs_read_as_they_do_alone(first, second):
    shift = len(first) + 1
    moved = [(*row[:3], row[3] + shift) for row in second]
    whole = doc_of([*first, ("\n\n", "_SP", "ROOT", len(first)), *moved])
    apart = antecedents(Tree.from_doc(doc_of(first)))
    later = antecedents(Tree.from_doc(doc_of(second)))
    apart |= {pronoun + shift: noun + shift for pronoun, noun in later.items()}
    assert antecedents(Tree.from_doc(whole)) == apart


def test_a_long_chain_of_clauses():
    rows = [("Ann", "NNP", "nsubj", 1), ("said", "VBD", "ROOT", 1)]
    for i in range(2, 10_000, 2):
        rows += [("she", "PRP", "nsubj", i + 1), ("said", "VBD", "ccomp", i - 1)]
    assert antecedents(Tree.from_doc(doc_of(rows))) == dict.fromkeys(range(2, 10_000, 2), 0)


def test_scores_count_only_the_blocks_at_hand(nlp, tmp_path):
    block = "Tom met Ann. He thanked her. It rained."
    corpus, labels = tmp_path / "corpus.jsonl", tmp_path / "labels.tsv"
    key = checksum(block)
    labels.write_text(
        f"block\tpronoun\tantecedents\n{key}\t13\t2\n{key}\t24\t2\n{key}\t29\tnone\nabsent\t0\t5\n"
    )
    srsly.write_jsonl(corpus, ["Another block.", block])
    scores = pronoun_scores(nlp, corpus, labels)
    assert scores["all"] == {
        "pronouns": 3,
        "resolved": 2,
        "precision": 0.5,
        "coverage": 2 / 3,
        "recall": 0.5,
    }
    assert [scores[name]["precision"] for name in ("he", "she", "it")] == [1, 0, None]
    srsly.write_jsonl(corpus, ["Another block."])
    assert pronoun_scores(nlp, corpus, labels)["all"]["coverage"] is None


def bought_a_car(subject, root=1):
    return f"{subject} bought/VBD/ROOT/{root}/buy a/DT/det/{root + 2} car/NN/dobj/{root} "


@pytest.mark.parametrize(
    ("first", "verb", "expected"),
    [
        ("Mary/NNP/nsubj/1", "broke/VBD/ROOT/{}/break", "It=car"),
        ("Nobody/NN/nsubj/1", "broke/VBD/ROOT/{}/break", ""),
        ("Mary/NNP/nsubj/2 never/RB/neg/2", "broke/VBD/ROOT/{}/break", ""),
        ("The/DT/det/1 company/NN/nsubj/2", "sold/VBD/ROOT/{}/sell", ""),
    ],
)
def test_it_needs_a_thing_that_exists_and_has_no_rival(parsed, first, verb, expected):
    root = len(first.split())
    second = f"It/PRP/nsubj/{root + 5} {verb.format(root + 5)}"
    assert links(parsed(f"{bought_a_car(first, root)}././punct/{root} {second}")) == expected
