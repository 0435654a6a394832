"""Reading a file of rules."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ...errors import HiconError
from ...reading.frames import SUBJECT
from ..store import ACCOMPANIES, EXCLUDES, KIND_OF, RESULT, SAME, STRICT_SCORE
from .patterns import VARIABLE, WORD, Filler, Pattern, PatternReader

MAX_RULES, LONGEST_LINE = 100_000, 500
# Short of 1, since the sentence may be misread.
SCORES = {"strict": 0.95, "likely": 0.8}
ARROW = re.compile(r"(<=>|<->|⇔|↔|==?>|--?>|⇒|→)")
COMMENT = re.compile(r"(?:^|\s)#.*")
TOKEN = re.compile(r'\S+:"[^"]*"|\S+')
NUMBER = re.compile(r"[-+]?\d*[.,]?\d+")
NOT = re.compile(
    r"^(\S+) (?:(?:do|does|did)(?: not|n't)|never|(is|are|was|were)(?: not|n't)) ", re.IGNORECASE
)
# What these say holds only once the premise's event is over.
RESULT_VERBS = ("be", "become", "get", "have", "know", "own")


class Rule(NamedTuple):
    """A ban has no relation. Its pattern may have no slots, and then stands for any use."""

    premise: Pattern
    hypothesis: Pattern | None
    relation: str
    score: float
    text: str

    @classmethod
    def from_item(cls, item: Any) -> "Rule":
        premise, hypothesis = (
            own and Pattern(own[0], {key: Filler(*filler) for key, filler in own[1].items()})
            for own in item[:2]
        )
        return cls(premise, hypothesis, *item[2:])


def read_rules(text: str, name: str, reader: PatternReader) -> list[Rule]:
    rules: list[Rule] = []
    for number, line in enumerate(text.split("\n"), start=1):
        line = " ".join(COMMENT.sub("", line).translate(str.maketrans("’“”", '\'""')).split())
        try:
            if number > MAX_RULES or len(line) > LONGEST_LINE:
                raise HiconError(
                    f"past the limit of {MAX_RULES:,} lines of {LONGEST_LINE} characters."
                )
            rules += _read_line(line, reader) if line else ()
        except HiconError as error:
            raise HiconError(f"{name}, line {number}: {error}") from None
    return rules


def _read_line(line: str, reader: PatternReader) -> Iterator[Rule]:
    sides = [side.strip().removesuffix(".") for side in ARROW.split(line)]
    opening, _, rest = sides[0].partition(" ")
    is_ban = opening.lower().removesuffix(":") == "ban"
    if len(sides) > 3 or not (is_ban or len(sides) == 3):
        raise HiconError(
            f"expected one '=>', as in 'X buys Y => X owns Y', or a ban, as in 'ban buy'. "
            f"The line is: {line}"
        )
    left, right = rest if is_ban else sides[0], sides[2] if len(sides) == 3 else None
    is_mutual = right is not None and sides[1].startswith(("<", "⇔", "↔"))
    if is_ban:
        yield from _bans(left, right, line, reader)
        yield from _bans(right or "", left, line, reader) if is_mutual else ()
        return
    kind, right, score = _strength(right or "")
    relation = ACCOMPANIES if kind == "likely" else SAME if is_mutual else ""
    for premise, hypothesis in [(left, right), (right, left)][: 1 + is_mutual]:
        yield from _rules(premise, hypothesis, relation, score, line, reader)


def _strength(side: str) -> tuple[str, str, float]:
    """The kind, the side without kind and score, and the score."""
    words = side.split()
    kind = words.pop(0).lower() if words and words[0].lower() in SCORES else ""
    if not (words and NUMBER.fullmatch(words[-1])):
        return kind or "strict", " ".join(words), SCORES[kind or "strict"]
    score = float(words.pop().replace(",", "."))
    if not 0 < score <= 1:
        raise HiconError(f"a score must be above 0 and at most 1, not {score:g}.")
    if kind == "strict" and score < STRICT_SCORE:
        raise HiconError(f"a strict rule needs a score of {STRICT_SCORE} or more. Is it 'likely'?")
    return kind or ("strict" if score >= STRICT_SCORE else "likely"), " ".join(words), score


def _rules(
    left: str, right: str, relation: str, score: float, line: str, reader: PatternReader
) -> Iterator[Rule]:
    right, is_denied = _affirmed(right)
    premises, hypotheses = (
        reader.premises(_left_words(left)),
        reader.hypotheses(TOKEN.findall(right)),
    )
    given = [filler.variable for filler in premises[0].slots.values() if filler.variable]
    used = [*hypotheses[0].slots.values()]
    for letters in (given, [filler.variable for filler in used]):
        if twice := next((own for own in letters if letters.count(own) > 1), None):
            raise HiconError(f"{twice} is used twice on one side.")
    for filler in used:
        if filler.variable not in given:
            raise HiconError(f"{filler.variable} is on one side of the arrow only.")
        if filler.kind and not any(filler in own.slots.values() for own in premises):
            raise HiconError(f"write {filler.variable}:{filler.kind} before the arrow.")
    for premise in premises:
        for hypothesis in hypotheses:
            own = EXCLUDES if is_denied else relation or _relation(premise, hypothesis)
            yield Rule(premise, hypothesis, own, score, line)


def _relation(premise: Pattern, hypothesis: Pattern) -> str:
    """While X is debriding Y, X is cleaning Y; but Y is not yet clean."""
    subjects = [own.slots.get(SUBJECT, Filler()).variable for own in (premise, hypothesis)]
    is_result = hypothesis.lemma.split()[0] in RESULT_VERBS or subjects[0] != subjects[1]
    return RESULT if is_result else KIND_OF


def _bans(left: str, right: str | None, line: str, reader: PatternReader) -> Iterator[Rule]:
    premises = _bare_verb(left, reader) or reader.premises(_left_words(left))
    if right is None:
        yield from (Rule(premise, None, "", 0.0, line) for premise in premises)
        return
    right, _ = _affirmed(_strength(right)[1])
    for hypothesis in _bare_verb(right, reader) or reader.hypotheses(TOKEN.findall(right)):
        yield from (Rule(premise, hypothesis, "", 0.0, line) for premise in premises)


def _bare_verb(side: str, reader: PatternReader) -> list[Pattern]:
    words = side.split()
    if not words or any(VARIABLE.fullmatch(word) or not WORD.fullmatch(word) for word in words):
        return []
    verb, *rest = map(str.lower, words)
    return [Pattern(" ".join([reader.verbs.lemma(verb), *rest]), {})]


def _left_words(side: str) -> list[str]:
    if NOT.match(side):
        raise HiconError("a rule starts from what happens: 'not' may only follow the arrow.")
    return TOKEN.findall(side)


def _affirmed(side: str) -> tuple[str, bool]:
    plain = NOT.sub(lambda match: f"{match[1]} {match[2] or ''} ", side)
    return plain, plain != side
