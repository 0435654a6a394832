"""The frames of a corpus that a hypothesis may take, so that it is worded as people word it."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping

from ..reading.frames import ADJECTIVE, CLAUSE_MARKERS, OBJECT, RECIPIENT
from .nodes import ORDER, Frame, make_template
from .store import Template

EMPTY_VERBS = ("be", "do")
# A hypothesis must use a construction that makes up this share of its verb's events.
USUAL_SHARE = 0.04


class Targets:
    def __init__(self, frames: Mapping[str, Frame], is_verb: Callable[[str], bool]) -> None:
        totals: Counter[str] = Counter()
        for frame in frames.values():
            totals[frame.template.lemma] += frame.count
        self.by_shape: dict[tuple[str, frozenset[str]], Frame] = {}
        for frame in frames.values():
            lemma, slots = frame.template
            is_usual = frame.count >= USUAL_SHARE * totals[lemma] or lemma == "be"
            if is_usual and (is_verb(lemma) or lemma.startswith("be ")):
                self.by_shape.setdefault((lemma, frozenset(dict(slots))), frame)

    def name(self, lemma: str, functions: Collection[str]) -> str:
        """Empty if the corpus has no such frame."""
        frame = self.by_shape.get((lemma, frozenset(functions)))
        return frame.name if frame else ""

    def attested(self, premise: Template, lemma: str, roles: dict[str, str]) -> Template | None:
        """The fullest wording of the hypothesis that the corpus uses."""
        if lemma in EMPTY_VERBS and roles.keys() <= ORDER.keys() - {ADJECTIVE}:
            return None
        clauses = {slot for slot in premise.slots if slot[0] in CLAUSE_MARKERS}
        for function, role in roles.items():
            is_clause = function in CLAUSE_MARKERS or role in dict(clauses).values()
            if is_clause and (function, role) not in clauses:
                return None  # a clause cannot stand for a thing, nor a thing for a clause
        wordings = [(lemma, roles)]
        verb, _, preposition = lemma.rpartition(" ")
        if verb and OBJECT in roles:
            wordings.append(
                (verb, {preposition if f == OBJECT else f: r for f, r in roles.items()})
            )
        if RECIPIENT in roles:
            wordings.append((lemma, {"to" if f == RECIPIENT else f: r for f, r in roles.items()}))
        if OBJECT in roles and not verb:
            wordings.append((lemma, {f: r for f, r in roles.items() if f in ORDER}))
        return next((make_template(*own) for own in wordings if self.name(*own)), None)
