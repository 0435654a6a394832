import io

import duckdb
import pyarrow.parquet as pq
import pytest

from hicon_spacy.hypernymy.shards import PATTERN, shard_of
from hicon_spacy.hypernymy.vocabulary import choose_vocabulary


def table_of(nlp, *texts):
    return pq.read_table(io.BytesIO(shard_of((nlp(text), lambda _: True) for text in texts)))


def links(nlp, text):
    rows = table_of(nlp, text).to_pylist()
    return {
        (row["word"], relation, rows[i + step]["word"])
        for i, row in enumerate(rows)
        for relation, step in zip(row["relations"], row["steps"], strict=True)
    }


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("They grow oats, beans and other crops.", "oat>crop bean>crop"),
        ("She studies metals such as zinc and copper.", "zinc>metal copper>metal"),
        ("He repairs such instruments as violins.", "violin>instrument"),
        ("Many birds, including owls, hunt at night.", "owl>bird"),
        ("A heron is a bird that eats fish.", "heron>bird"),
        ("A terrier is a kind of dog.", "terrier>dog"),
        ("The tench is a species of fish.", "tench>fish"),
        ("They found an enzyme called lipase.", "lipase>enzyme"),
        ("She took apixaban, an anticoagulant, for a year.", "apixaban>anticoagulant"),
        ("A whale is not a fish.", ""),
        ("A virus may be a cure.", ""),
        ("The clouds looked like castles.", ""),
        ("The other dogs ran home.", ""),
    ],
)
def test_patterns(nlp, text, pairs):
    found = {f"{low}>{high}" for low, how, high in links(nlp, text) if how.startswith(PATTERN)}
    assert found == set(pairs.split())


def test_roles_reach_each_conjunct_and_adjectives_have_one(nlp):
    found = links(nlp, "The hungry goats ate apples and pears.")
    roles = {("goat", "ARG0", "eat"), ("apple", "ARG1", "eat"), ("pear", "ARG1", "eat")}
    assert roles | {("goat", "ARG1", "hungry")} <= found


@pytest.mark.parametrize(
    ("subject", "is_universal"),
    [("Every dog", True), ("All dogs", True), ("Dogs", True), ("Some dogs", False)]
    + [("The dogs", False), ("Many dogs", False), ("Two dogs", False), ("Her dogs", False)],
)
def test_universals(nlp, subject, is_universal):
    row = table_of(nlp, f"{subject} chased a cat.").to_pylist()[0]
    assert (row["word"], row["is_universal"]) == ("dog", is_universal)


def vocabulary_of(nlp, *texts, names=True):
    database = duckdb.connect()
    database.register("words", table_of(nlp, *texts))
    return choose_vocabulary(database, 100, names=names)


def test_spellings_of_one_noun_are_joined_and_names_kept_apart(nlp):
    texts = (
        "They roasted a turkey. We fed the turkeys. She flew to Turkey. He lives in Turkey.",
        "Zolvatrine is cheap. He swallowed the zolvatrine. They took an x-ray. We saw the x-rays.",
        "It is a rare species. Two species survived. THE TURKEY RAN HOME.",
    )
    nouns = {"turkey", "zolvatrine", "x-ray", "species"}
    assert set(vocabulary_of(nlp, *texts).nouns) == nouns | {"Turkey"}
    assert set(vocabulary_of(nlp, *texts, names=False).nouns) == nouns


def test_a_plural_does_not_join_a_shorter_word(nlp):
    texts = ["He read the first vol.", "She lost that vol.", "The voles ran.", "Owls eat voles."]
    vocabulary = vocabulary_of(nlp, *texts, "She saw a vole.")
    assert {vocabulary.nouns[n] for own, n in vocabulary.numbers.items() if own[2] == "voles"} == {
        "vole"
    }


def test_a_phrase_is_a_term_only_if_its_words_keep_together(nlp):
    others = ["car", "house", "tree", "boat", "cup", "hat", "box", "bag", "key", "pen"]
    texts = ["He took a beta blocker for a small dog."] * 6
    texts += [f"She saw a small {noun}." for noun in others] * 13
    nouns = vocabulary_of(nlp, *texts).nouns
    assert "beta blocker" in nouns and "small dog" not in nouns


def test_repeated_text_is_not_counted(nlp):
    doc = nlp("Goats eat hay. Cows eat grass.")
    table = pq.read_table(
        io.BytesIO(shard_of([(doc, lambda offset: offset > len("Goats eat hay."))]))
    )
    assert table["sentence"].drop_null().to_pylist() == ["Cows eat grass."]
