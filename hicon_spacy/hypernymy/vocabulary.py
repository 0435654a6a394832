"""The words of a corpus that are worth learning, and the number of each way to spell them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from duckdb import DuckDBPyConnection
from spacy.lang.en.lex_attrs import like_num
from spacy.lang.en.stop_words import STOP_WORDS

from ..words import singulars, with_s
from .mentions import ADJECTIVE, NAME, NOUN, UNDECIDED, VERB
from .shards import PATTERN

LEAST_USES = 2
# A phrase needs this many times the uses of a word: its noun can mostly stand in for it.
PHRASE_COST = 3
MOST_PREDICATES, MOST_RELATIONS = 20_000, 50
# "beta blocker" is a term since "beta" goes before little else; "small dog" is none.
LEAST_SHARE = 0.05
MOST_MODIFYING = 0.7
VOICED = re.compile("(ea|oa|ie|ar|l)ves$")
# Pronouns, decades, and the short words that are mostly abbreviations or foreign.
NO_NOUN = re.compile(r"(any|every|no|some)(body|one|thing)|.*\d{4}s?|[^A-Z]{1,3}")

Spelling = tuple[str, int, str]  # a word, its kind, and how it was written
Word = tuple[str, int]


@dataclass
class Vocabulary:
    nouns: list[str]  # commonest first; verbs and adjectives are numbered after them
    doubtful: list[int]  # nouns that are mostly other words, wrongly tagged
    plurals: dict[str, int]  # those that are not made with -s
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
    plurals = _plurals(uses, words)
    modifying = dict(
        database.sql(f"""
        SELECT word, count(*) FROM words
        WHERE kind = {NOUN} AND list_contains(relations, 'compound')
        GROUP BY word HAVING count(*) >= {LEAST_USES}""").fetchall()
    )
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
        [n for n, (word, _) in enumerate(nouns) if _is_doubtful(word, counts, modifying)],
        {
            written: numbers[word]
            for written, (_, word) in sorted(plurals.items())
            if word in numbers and written not in (word[0], with_s(word[0]))
        },
        len(numbers),
        {spelling: numbers[word] for spelling, word in words.items() if word in numbers},
        {
            (before, numbers[noun, NOUN]): numbers[phrase]
            for before, noun in phrases
            if (phrase := (f"{before} {noun}", NOUN)) in numbers and (noun, NOUN) in numbers
        },
        {relation: number for number, (relation,) in enumerate(relations)},
    )


def _is_doubtful(word: str, counts: Counter[Word], modifying: dict[str, int]) -> bool:
    """An adjective that the tagger does not know is taken for the first noun of a compound."""
    uses = counts[word, NOUN] + counts[word, NAME]
    stems = [word.removesuffix("ing"), f"{word.removesuffix('ing')}e", word[:-4]]
    others = sum(counts[own, ADJECTIVE] for own in {word.lower(), word.removesuffix("ly")})
    others += sum(counts[stem, VERB] for stem in stems if word.endswith("ing"))
    is_closed = word.lower() in STOP_WORDS or NO_NOUN.fullmatch(word) or like_num(word)
    is_modifier = modifying.get(word, 0) > MOST_MODIFYING * uses
    return bool(is_closed) or is_modifier or others + counts[word, VERB] > uses


def _words_of(uses: dict[Spelling, int]) -> dict[Spelling, Word]:
    """Plain uses settle the doubtful: a plural's lemma, and a capital that opens a sentence."""
    words = {own: (_singular(own, uses), own[1]) for own in uses if own[1] != UNDECIDED}
    plurals, totals = _plurals(uses, words), defaultdict[str, Counter[Word]](Counter)
    for spelling, (word, kind) in words.items():
        # Now and then "children" is tagged as a singular.
        if kind == NOUN and plurals.get(word, (0,))[0] > uses[spelling]:
            word, kind = words[spelling] = plurals[word][1]
        if kind < VERB:
            totals[word.lower()][word, kind] += uses[spelling]
    for spelling in uses.keys() - words.keys():
        word, _, written = spelling
        rivals = _commonest(totals.get(form, {}).items() for form in (written, word))
        rivals = rivals or _commonest(totals.get(form, {}).items() for form in singulars(word))
        words[spelling] = rivals or ((word.capitalize(), NAME) if written == word else (word, NOUN))
    return words


def _singular(spelling: Spelling, uses: dict[Spelling, int]) -> str:
    word, _, written = spelling
    if not written:
        return word
    if (with_f := VOICED.sub(r"\1f", written)) != written and (with_f, NOUN, "") in uses:
        return with_f  # the lemmatizer takes "leaves" for the plural of "leave"
    regular = [form for form in singulars(written) if with_s(form) == written]
    forms = [written, word, *(() if (word, NOUN, "") in uses else regular)]
    return max(forms, key=lambda form: uses.get((form, NOUN, ""), 0))


def _plurals(uses: dict[Spelling, int], words: dict[Spelling, Word]) -> dict[str, tuple[int, Word]]:
    """Each written plural, with the uses of its commonest noun, and that noun."""
    found = ((uses[own], words[own], own[2]) for own in words if own[1] == NOUN and own[2])
    return {written: (n, word) for n, word, written in sorted(found)}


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
