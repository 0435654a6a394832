"""Which preposition, or other link between two words, implies which."""

from ...reading.frames import RECIPIENT
from ...words import word_set

MODIFIER, OWNER, TIME = "modifier", "owner", "time"
# By chance: "a > b" says that a implies b, and "a = b" that each implies the other.
_RULES = {
    0.97: f"""inside = inside of; outside = outside of; off = off of; inside > in; within > in;
        inside of > in; upon = on; atop = on top of; on top of > on; atop > on; beside = next to;
        alongside = beside; alongside = next to; near = close to; beside > near; next to > near;
        beside > by; next to > by; beneath = under; underneath = under; below = beneath;
        under > below; toward = towards; among = amongst; around = round; out of > from;
        away from > from; {RECIPIENT} = to; in the middle of > in; because of = due to;
        in spite of = despite; prior to = before; because = since""",
    0.88: f"""into > in; onto > on; in > inside; near = by; near > next to; near > beside;
        off > from; off of > from; above > over; {OWNER} = of; {TIME} = on; {TIME} = in;
        {TIME} = at; during > in; on > on top of; against > near; in front of > near""",
    0.75: f"""in = at; through > in; along > on; across > on; down > on; down = along; up > on;
        at > near; over > above; {RECIPIENT} > for; into > to; onto > to; behind > near;
        {MODIFIER} = of; for = {MODIFIER}; in > into; on > onto; against > on""",
}
_OPPOSITES = """on off, inside outside, in outside, above below, over under, on under, before after,
    with without, up down, for against"""


def _implications() -> dict[tuple[str, str], float]:
    found = {}
    for chance, rules in _RULES.items():
        for rule in rules.split(";"):
            first, second = (" ".join(side.split()) for side in rule.replace("=", ">").split(">"))
            found[first, second] = chance
            if "=" in rule:
                found[second, first] = chance
    return found


IMPLIES = _implications()
OPPOSITES = {frozenset(pair.split()) for pair in _OPPOSITES.split(",")}
COMPOUND_PREPOSITIONS = {word for pair in IMPLIES for word in pair if " " in word} | {
    "instead of", "rather than", "according to", "far from", "apart from", "such as", "at all",
    "each other",
}  # fmt: skip
# Whoever does something in such a place is in it.
PLACES = word_set(
    """above against along alongside among around at atop behind below beneath beside between by in
    indoors inside near on outdoors outside through under underneath together with"""
) | {"next to", "in front of", "on top of", "close to", "in the middle of", "outside of"}
