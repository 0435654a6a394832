"""From the rows of a match to a hit, with the reasons why the query follows."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..concepts.taxonomy import NAME, fold
from ..inference.proving.terms import PRONOUNS
from ..words import one_line
from .clauses import CLAUSE
from .query import Pattern, Wanted
from .results import Hit, Participant, Words
from .stances import Stance
from .things import OPEN_PRONOUN

Row = Mapping[str, Any]
CLAIMS = {
    Stance.OWN_WORD: "according to {}, first-hand",
    Stance.HEARSAY: "according to {}",
    Stance.UNCERTAIN: "the text leaves open whether it happens",
    Stance.DENIED: "denied by {}",
    Stance.OWN_DENIAL: "denied by {}",
    Stance.NEGATED: "the text denies it",
}


def hit_of(
    pattern: Pattern,
    wanted: Sequence[Wanted],
    sentence: Row,
    matches: Sequence[Row],
    statements: Mapping[int, Row],
    slots: Mapping[int, Row],
) -> Hit:
    """The first match is the best. The others add their participants."""
    text, best = sentence["text"], matches[0]
    said = [statements[own] for key, own in best.items() if key.startswith("statement_")]
    steps = [own["reason"] for own in said if own["reason"]]
    arguments: dict[tuple[int, int], Participant] = {}
    for match in matches:
        for number, slot in enumerate(wanted):
            if (row := slots.get(match.get(f"slot_{number}") or 0)) is None or slot.clause:
                continue
            start, end = max(row["start"], 0), min(row["stop"], len(text))
            own = Participant(text[start:end], start, end, slot.text, slot.function, row["label"])
            arguments.setdefault((number, start), own)
            steps += _steps(slot, row, own) if match is best else ()
    stance, word, start = Stance(said[0]["stance"]), said[0]["word"], said[0]["start"]
    if stance in CLAIMS:
        steps.append(CLAIMS[stance].format(said[0]["claimant"] or "someone"))
    return Hit(
        sentence["document"],
        text,
        sentence["start"],
        sentence["start"] + len(text),
        round(best["score"], 2),
        stance.status(is_negated_query=pattern.is_negated),
        Words(word, start, start + len(word)),
        [*arguments.values()],
        list(dict.fromkeys(steps)) or ["the sentence says the same"],
    )


def _steps(wanted: Wanted, row: Row, found: Participant) -> Iterator[str]:
    words = one_line(found.text)
    if words.lower() in PRONOUNS and fold(words) != fold(found.filler):
        yield f"'{words}' here is '{found.filler}'"
        words = found.filler
    if row["function"] not in (wanted.function, CLAUSE):
        yield f"'{row['function']}' gives '{wanted.function}'"
    if not wanted.head or row["head"] == wanted.head or fold(found.filler) == fold(wanted.text):
        return
    asked = wanted.text.partition(" ")[2] if wanted.is_open else wanted.text
    if row["head"] == OPEN_PRONOUN:
        yield f"the text leaves '{words}' open, so it may be '{asked}'"
    elif wanted.is_name or (
        row["head"].startswith(NAME) and {*wanted.name} & {*row["head"][1:].split()}
    ):
        yield f"'{words}' is taken to be '{asked}'"
    else:
        yield f"'{words}' falls under '{asked}'"
