"""The words of a corpus that are worth learning, and the number of each way to spell them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from duckdb import DuckDBPyConnection
from spacy.lang.en.lex_attrs import like_num
from spacy.lang.en.stop_words import STOP_WORDS

from ..words import singulars
from .mentions import ADJECTIVE, NAME, NOUN, UNDECIDED, VERB
from .shards import PATTERN

LEAST_USES = 2
# A phrase needs this many times the uses of a word: its noun can mostly stand in for it.
PHRASE_COST = 3
MOST_PREDICATES, MOST_RELATIONS = 20_000, 50
# "beta blocker" is a term since "beta" goes before little else; "small dog" is none.
LEAST_SHARE = 0.05
INDEFINITE = re.compile("(any|every|no|some)(body|one|thing)")

Spelling = tuple[str, int, str]  # a word, its kind, and how it was written
Word = tuple[str, int]


@dataclass
class Vocabulary:
    nouns: list[str]  # commonest first; verbs and adjectives are numbered after them
    doubtful: list[int]  # nouns that are mostly other words, wrongly tagged
    size: int
    numbers: dict[Spelling, int]
    phrases: dict[tuple[str, int], int]  # by a modifier and the number of its noun
    relations: dict[str, int]


def choose_vocabulary(database: DuckDBPyConnection, most: int, *, names: bool) -> Vocabulary:
    """From the view `words`. To be called a kind of something counts as one more use."""
    database.sql(f"""
        CREATE OR REPLACE TEMP TABLE uses AS
        SELECT word, kind, coalesce(written, '') AS written, modifier, count(*) + count_if(
            len(list_filter(relations, lambda own: starts_with(own, '{PATTERN}'))) > 0) AS n
        FROM words GROUP BY ALL""")
    rows = database.sql(f"""
        SELECT word, kind, written, sum(n) AS total FROM uses GROUP BY word, kind, written
        QUALIFY sum(total) OVER (PARTITION BY rtrim(lower(word), 'eisy')) >= {LEAST_USES}""")
    uses = {(word, kind, written): n for word, kind, written, n in rows.fetchall()}
    words, counts = _words_of(uses), Counter[Word]()
    for spelling, word in words.items():
        counts[word] += uses[spelling]
    phrases = _phrases(database, words)
    counts.update({(" ".join(own), NOUN): n // PHRASE_COST for own, n in phrases.items()})
    ranked = sorted((w for w in counts if counts[w] >= LEAST_USES), key=lambda w: (-counts[w], w))
    nouns = [word for word in ranked if word[1] == NOUN or (names and word[1] == NAME)][:most]
    predicates = [word for word in ranked if word[1] >= VERB][: min(most // 2, MOST_PREDICATES)]
    numbers = {word: number for number, word in enumerate([*nouns, *predicates])}
    relations = database.sql(f"""
        SELECT own FROM (SELECT unnest(relations) AS own FROM words)
        WHERE NOT starts_with(own, '{PATTERN}')
        GROUP BY own ORDER BY count(*) DESC, own LIMIT {MOST_RELATIONS}""").fetchall()
    return Vocabulary(
        [word for word, _ in nouns],
        [number for number, (word, _) in enumerate(nouns) if _is_doubtful(word, counts)],
        len(numbers),
        {spelling: numbers[word] for spelling, word in words.items() if word in numbers},
        {
            (before, numbers[noun, NOUN]): numbers[phrase]
            for before, noun in phrases
            if (phrase := (f"{before} {noun}", NOUN)) in numbers and (noun, NOUN) in numbers
        },
        {relation: number for number, (relation,) in enumerate(relations)},
    )


def _is_doubtful(word: str, counts: Counter[Word]) -> bool:
    stems = [word.removesuffix("ing"), f"{word.removesuffix('ing')}e", word[:-4]]
    others = sum(counts[own, ADJECTIVE] for own in {word.lower(), word.removesuffix("ly")})
    others += sum(counts[stem, VERB] for stem in stems if word.endswith("ing"))
    is_closed = word.lower() in STOP_WORDS or INDEFINITE.fullmatch(word.lower()) or like_num(word)
    return bool(is_closed) or others + counts[word, VERB] > counts[word, NOUN] + counts[word, NAME]


def _words_of(uses: dict[Spelling, int]) -> dict[Spelling, Word]:
    """Plain uses settle the doubtful: a plural's lemma, and a capital that opens a sentence."""
    words, totals = dict[Spelling, Word](), defaultdict[str, Counter[Word]](Counter)
    for spelling, n in uses.items():
        word, kind, written = spelling
        if kind != UNDECIDED:
            if written:
                forms = (written, word, *singulars(written))
                word = max(forms, key=lambda form: uses.get((form, NOUN, ""), 0))
            words[spelling] = word, kind
            if kind < VERB:
                totals[word.lower()][word, kind] += n
    for spelling in uses.keys() - words.keys():
        word, _, written = spelling
        rivals = _commonest(totals.get(form, {}).items() for form in (written, word))
        rivals = rivals or _commonest(totals.get(form, {}).items() for form in singulars(word))
        words[spelling] = rivals or ((word.capitalize(), NAME) if written == word else (word, NOUN))
    return words


def _commonest(groups: Iterable[Iterable[tuple[Word, int]]]) -> Word | None:
    return max(((n, word) for group in groups for word, n in group), default=(0, None))[1]


def _phrases(database: DuckDBPyConnection, words: dict[Spelling, Word]) -> Counter[tuple[str, str]]:
    rows = database.sql(f"""
        SELECT modifier, word, kind, written, n FROM uses WHERE modifier NOT NULL
        QUALIFY sum(n) OVER (PARTITION BY modifier, word) >= greatest(
            {LEAST_USES * PHRASE_COST}, {LEAST_SHARE} * sum(n) OVER (PARTITION BY modifier))""")
    found = Counter[tuple[str, str]]()
    for modifier, word, kind, written, n in rows.fetchall():
        noun, kind = words[word, kind, written]
        if kind == NOUN:
            found[modifier, noun] += n
    return found
