"""Determiners, quantifiers and numbers: reading them off the words, and which implies which."""

import re
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from .verdict import CERTAIN, Proof, step

RANGE, NUMBER, THE, ALL, MOST, MANY, FEW, NOT_ALL, ANY, GENERIC = (
    "range", "number", "the", "all", "most", "many", "few", "not all", "any", "generic",
)  # fmt: skip


class Amount(NamedTuple):
    """A kind that is not named above, such as "about 20", is implied only by itself."""

    kind: str
    low: float = 1
    high: float = inf
    currency: str = ""


SOME, NONE, DEFINITE, EVERY = Amount(RANGE), Amount(RANGE, 0, 0), Amount(THE), Amount(ALL)
SEVERAL = Amount(RANGE, 2)
_PHRASES = {
    SOME: "a, an, some",
    NONE: "no, none, zero, not a, not one, not a single, not any, neither of",
    DEFINITE: "the",
    EVERY: "all, each, every, each one, every one, every single",
    Amount(ALL, 2): "both",
    Amount(ANY): "any",
    SEVERAL: "a few, several, a number of, various, multiple",
    Amount(NUMBER, 2): "a couple of, a pair of",
    Amount(NUMBER, 12): "a dozen",
    Amount(NUMBER, 1): "a single",
    Amount(MANY, 3): "many, much, numerous, a lot of, lots of, plenty of, a great deal of",
    Amount(MOST, 2): "most, the majority of, a majority of, more than half",
    Amount("almost all", 2): "almost all, nearly all, almost every, nearly every",
    Amount(FEW, 0): "few, very few, not many, not much, hardly any, barely any, scarcely any",
    Amount(NOT_ALL, 0): "not all, not every, not each",
    **{Amount(word): word for word in ("this", "that", "these", "those", "another", "half")},
}
PHRASES = {tuple(own.split()): a for a, text in _PHRASES.items() for own in text.split(", ")}
# Before a number n: the least and the most that it allows, as offsets from n.
_BOUNDS = {
    (0, None): "at least, no fewer than, no less than, not less than, not fewer than",
    (1, None): "more than",
    (None, 0): "at most, no more than, not more than, up to",
    (None, -1): "fewer than, less than",
    (0, 0): "exactly, precisely, only, just",
}
BOUNDS = {tuple(own.split()): b for b, text in _BOUNDS.items() for own in text.split(", ")}
ROUGHLY = ("about", "almost", "approximately", "around", "nearly", "roughly")
CURRENCIES = ("$", "£", "€", "¥")
LONGEST_PHRASE = 4
_SMALL = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMERALS = {word: n for n, word in enumerate(_SMALL.split(), 1)}
NUMERALS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
SCALES = {"hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
DIGITS = re.compile(r"-?(\d{1,3}(,\d{3}){1,5}|\d{1,15})(\.\d{1,9})?")
FIRST_WORDS = {words[0] for words in (*PHRASES, *BOUNDS)} | {*ROUGHLY, *NUMERALS}
# Just below or above a number, so that "more than 2.5" works too.
SLIGHTLY = 1e-6
LARGE = 20
# "A dog barked" and "The dog barked" mostly speak of one dog.
SAME_THING = 0.9


def read_amount(words: Sequence[str], start: int) -> tuple[Amount, int] | None:
    """The amount that starts at this place in lower-case words, and where it ends."""
    if priced := _priced(words, start):
        return priced
    if words[start] not in FIRST_WORDS and not words[start][-1:].isdigit():
        return None
    if (found := _counted(words, start) or _listed(words, start)) is None:
        return None
    amount, end = found
    if amount.kind in (THE, ALL) and (number := _number(words, end)):  # "all three"
        kind = NUMBER if amount.kind == THE else ALL
        amount, end = Amount(kind, number[0]), number[1]
    if amount.kind != THE and words[start] not in ("a", "an") or end > start + 1:
        is_part = words[end : end + 1] == ["of"]
        has_article = words[end + is_part : end + is_part + 1] == ["the"]
        if has_article and (is_part or amount.kind in (ALL, "half")):
            return amount, end + is_part + 1
        end += is_part
    return amount, end


def _priced(words: Sequence[str], start: int) -> tuple[Amount, int] | None:
    """ "$5", "more than $1 million"."""
    near = words[start : start + 2 * LONGEST_PHRASE]
    if (sign := next((n for n, own in enumerate(near) if own in CURRENCIES), None)) is None:
        return None
    found = _counted([*near[:sign], *near[sign + 1 :], ""], 0)
    is_inside = found and found[1] > sign and not _number(near, 0)
    return (
        (found[0]._replace(currency=near[sign]), start + found[1] + 1)
        if found and is_inside
        else None
    )


def _listed(words: Sequence[str], start: int) -> tuple[Amount, int] | None:
    for end in range(min(start + LONGEST_PHRASE, len(words)), start, -1):
        if amount := PHRASES.get(tuple(words[start:end])):
            return amount, end
    return None


def _counted(words: Sequence[str], start: int) -> tuple[Amount, int] | None:
    if number := _number(words, start):
        return Amount(NUMBER, number[0]) if number[0] else NONE, number[1]
    if words[start] in ROUGHLY and (number := _number(words, start + 1)):
        word = "nearly" if words[start] in ("almost", "nearly") else "about"
        return Amount(f"{word} {number[0]}", number[0] / 2), number[1]
    for end in range(start + 1, start + LONGEST_PHRASE):
        if (bounds := BOUNDS.get(tuple(words[start:end]))) and (number := _number(words, end)):
            n, (low, high) = number[0], bounds
            least = 0 if low is None else n + low * SLIGHTLY
            return Amount(RANGE, least, inf if high is None else n + high * SLIGHTLY), number[1]
    return None


def _number(words: Sequence[str], start: int) -> tuple[float, int] | None:
    """ "3", "twenty five", "1.5 million", "a hundred"."""
    first, second = (*words[start : start + 2], "", "")[:2]
    if first in NUMERALS or (first == "a" and second in SCALES):
        value = float(NUMERALS.get(first, 1))
    elif DIGITS.fullmatch(first):
        value = float(first.replace(",", ""))
    else:
        return None
    end = start + 1
    if NUMERALS.get(first, 0) >= NUMERALS["twenty"] and NUMERALS.get(second, 10) < 10:
        value, end = value + NUMERALS[second], end + 1
    while end < len(words) and words[end] in SCALES:
        value, end = value * SCALES[words[end]], end + 1
    return value, end


def implies(first: Amount, second: Amount) -> float:
    """The chance that what holds of the first amount holds of the second."""
    if first == second:
        return 1.0
    if first.currency != second.currency:
        return 0.0
    kind = second.kind
    if kind == RANGE and second.low <= first.low:
        if first.high <= second.high:
            return 1.0
        return 0.7 if first.kind == NUMBER and first.low <= second.high else 0.0
    if kind == NUMBER and first.low == second.low:
        return 1.0 if first.high == first.low or first.kind == ALL else 0.85
    return {
        THE: 0.95 * (first.kind in (ALL, "this", "that", "these", "those")),
        ALL: 0.5 * (first.kind in (THE, GENERIC)) + (first.kind == ALL and second.low == 1),
        GENERIC: 0.95 if first.kind in (ALL, MOST) else 0.55 * (first.low >= 1),
        MOST: float(first.kind in (ALL, "almost all")),
        MANY: 0.8 * (first.kind in (ALL, MOST) or first.low >= LARGE),
        FEW: 0.9 * (first == NONE),
        NOT_ALL: 0.95 * (first == NONE or first.kind == FEW),
    }.get(kind, 0.0)


def excludes(first: Amount, second: Amount) -> bool:
    kinds = {first.kind, second.kind}
    is_disjoint = first.high < second.low or second.high < first.low
    return (
        is_disjoint
        and first.currency == second.currency
        or kinds in ({ALL, NOT_ALL}, {FEW, MANY}, {FEW, MOST}, {FEW, ALL})
    )


def amount_step(first: Amount, second: Amount, place: float, texts: tuple[str, str]) -> Proof:
    """From the premise's amount to the hypothesis's, in a place of this direction."""
    if first == second:
        return CERTAIN
    free = SOME if place < 0 else EVERY  # what "any" means there
    first, second = (free if own.kind == ANY else own for own in (first, second))
    old, new = texts
    is_whole = " of " not in old  # "two of the guests" are not the guests
    if second == DEFINITE and is_whole and (first == SOME or (place > 0 and first.kind == NUMBER)):
        return step(SAME_THING, f"'{new}' is taken to be the one that the premise speaks of")
    ahead, back = implies(first, second), implies(second, first)
    is_obvious = first.kind == THE or new.lower().startswith(("no", "any"))
    if min(ahead, back) == 1 or (is_obvious and (ahead, second, place) == (1, SOME, 1)):
        return CERTAIN
    if place < 0:
        return step(max(back * -place, min(ahead, back)), f"'{new}' would imply '{old}'")
    return step(max(ahead * place, min(ahead, back)), f"'{old}' implies '{new}'")
