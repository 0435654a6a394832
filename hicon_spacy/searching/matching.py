"""The SQL that finds the statements that fit a pattern."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from spacy.strings import hash_string  # type: ignore[attr-defined]

from ..concepts.concept import PERSON
from ..concepts.taxonomy import NAME
from ..inference.proving.prepositions import IMPLIES, MODIFIER
from ..reading.frames import OBJECT
from ..storage.database import literal
from .clauses import CLAUSE
from .layout import SENTENCE_SHIFT, STATEMENT_SHIFT, spaced
from .query import Pattern, Wanted
from .stances import Stance
from .things import OPEN_PRONOUN, UNRESOLVED

# The chances that a longer name is the one that was asked for, that a shorter one is, and that a
# noun and a name which are spelled alike are one.
LONGER_NAME, SHORTER_NAME, OTHER_CASE = 0.9, 0.65, 0.8
BY_CONCEPT, IMPLIED_AGENT = 0.99, 0.85
# A score is that of the weakest step. The others order the hits that it leaves equal.
TIE_WEIGHT = 0.001


def listed(values: Iterable[object]) -> str:
    return f"({', '.join(map(str, values))})"


@dataclass
class Matcher:
    """Its query gives a row for each way in which a sentence fits.

    The columns are `sentence`, `score`, `rank`, a `statement_N` for each pattern, a `slot_N` for
    each of `slots`, and a `filler_N` for each open one.
    """

    scan: Callable[[str], str]  # gives the SQL for a table
    slots: Sequence[Wanted]  # of all the alternatives
    stances: Sequence[Stance]
    min_score: float
    _tables: list[str] = field(default_factory=list)
    _columns: list[str] = field(default_factory=list)
    _conditions: list[str] = field(default_factory=list)
    _chances: list[str] = field(default_factory=list)
    _numbers: Iterator[int] = field(default_factory=count)
    _senses: dict[tuple[str, ...], str] = field(default_factory=dict)

    def query(self, pattern: Pattern) -> str:
        self._add(pattern, "")
        weakest, product = f"least({', '.join(self._chances)})", " * ".join(self._chances)
        senses = [
            f"{name} AS MATERIALIZED (SELECT DISTINCT sense FROM {self.scan('kinds')} "
            f"WHERE concept IN {listed(map(hash_string, concepts))})"
            for concepts, name in self._senses.items()
        ]
        return f"""{"WITH " * bool(senses)}{", ".join(senses)}
            SELECT s0.id >> {SENTENCE_SHIFT} AS sentence, {weakest} AS score,
                {weakest} + {TIE_WEIGHT} * {product} AS rank, {", ".join(self._columns)}
            FROM {" ".join(self._tables)} WHERE {" AND ".join(self._conditions) or "true"}"""

    def _add(self, pattern: Pattern, holder: str) -> None:
        """`holder` is the slot that an inner pattern fills."""
        own = f"s{next(self._numbers)}"
        verb = f"verb = {literal(pattern.verb)}"
        if holder:  # "plans to buy" asks nothing of the buying but that it is not "not to buy"
            holds = f"is_negated = {pattern.is_negated}"
        else:
            holds = f"stance IN {listed(map(int, self.stances))}"
        holds += " AND is_same" * pattern.is_negated
        score = "score"
        if pattern.with_object < 1:
            score = f"least(score, if(has_object, {pattern.with_object}, 1)::FLOAT)"
        table = f"""(SELECT id, event, has_subject, stance, {score} AS chance
            FROM {self.scan("statements")}
            WHERE {verb} AND {holds} AND {self._is_enough(score)}) {own}"""
        self._tables.append(f"JOIN {table} ON {own}.event = {holder}.event" if holder else table)
        self._columns.append(f"{own}.id AS statement_{own[1:]}")
        self._chances.append(f"{own}.chance")
        for wanted in pattern.slots:
            alias = self._add_slot(wanted, verb, own)
            for other in pattern.slots[: _place(pattern.slots, wanted)]:
                if other.function == wanted.function and not wanted.is_optional:
                    self._conditions.append(
                        f"{alias}.filler != a{_place(self.slots, other)}.filler"
                    )
            if wanted.clause:
                self._add(wanted.clause, alias)

    def _add_slot(self, wanted: Wanted, verb: str, statement: str) -> str:
        number = _place(self.slots, wanted)
        alias, functions = f"a{number}", self._functions(wanted)
        cases = " ".join(f"WHEN {literal(own)} THEN {p}" for own, p in functions.items())
        fit = self._fit(wanted)
        if is_guessed := self._may_be_it(wanted):
            fit = f"if(head = {literal(OPEN_PRONOUN)}, {UNRESOLVED}, {fit})"
        steps = ["fit", *filter(None, [fit])]
        steps += [f"CASE function {cases} END"] if min(functions.values()) < 1 else []
        table = f"""(FROM (SELECT id, filler, event, {"head," * is_guessed}
                least({", ".join(steps)})::FLOAT AS chance
                FROM {self.scan("slots")} WHERE {verb} {"AND is_agent" * wanted.is_agent}
                AND function IN {listed(map(literal, functions))})
            WHERE {self._is_enough("chance")}) {alias}"""
        on = f"{alias}.id >> {STATEMENT_SHIFT} = {statement}.id >> {STATEMENT_SHIFT}"
        if wanted.is_optional and self.min_score <= IMPLIED_AGENT:
            self._tables.append(f"LEFT JOIN {table} ON {on}")
            self._conditions.append(f"({alias}.id NOT NULL OR NOT {statement}.has_subject)")
            self._chances.append(f"coalesce({alias}.chance, {IMPLIED_AGENT})")
        else:
            self._tables.append(f"JOIN {table} ON {on}")
            self._chances.append(f"{alias}.chance")
        if is_guessed:
            self._conditions.append(
                f"({alias}.head != {literal(OPEN_PRONOUN)} OR {statement}.has_subject "
                f"AND {statement}.stance >= {Stance.UNCERTAIN:d})"
            )
        self._columns.append(f"{alias}.id AS slot_{number}")
        self._columns += [f"{alias}.filler AS filler_{number}"] if wanted.is_open else []
        return alias

    def _may_be_it(self, wanted: Wanted) -> bool:
        """Among uncertain events, "Google may buy it" may be about a company."""
        is_kind = bool(wanted.concepts) and not (wanted.is_name or wanted.words or wanted.is_open)
        is_thing = wanted.function == OBJECT and PERSON not in wanted.concepts
        return is_kind and is_thing and len(self.slots) > 1 and Stance.UNCERTAIN in self.stances

    def _is_enough(self, chance: str) -> str:
        """Scores are shown to two places."""
        return f"{chance} >= {self.min_score - 0.005:.4f}"

    def _functions(self, wanted: Wanted) -> dict[str, float]:
        found = {wanted.function: 1.0}
        if wanted.function == OBJECT and not (wanted.head or wanted.is_agent):
            found[CLAUSE] = 1.0  # "who said what"
        for (given, asked), chance in IMPLIES.items():
            if (
                asked == wanted.function
                and chance >= self.min_score
                and MODIFIER not in (given, asked)
            ):
                found[given] = chance
        return found

    def _fit(self, wanted: Wanted) -> str:
        """The chance that a participant is what the slot asks for; empty if any is."""
        if not wanted.head:
            return ""
        has_words = self._has_words(wanted, wanted.words)
        chance = OTHER_CASE if wanted.is_name else 1
        ways = [f"if(head = {literal(wanted.head)} AND {has_words}, {chance}, 0)"]
        if wanted.concepts:
            senses = self._under(wanted.concepts)
            under = f"if(sense IN {senses}, chance, 0) + if(rival IN {senses}, rival_chance, 0)"
            others = self._has_words(wanted, [w for w in wanted.words if w not in wanted.covered])
            ways.append(f"if({others}, least({under}, {BY_CONCEPT}), 0)")
        if wanted.name:
            others = self._has_words(wanted, [w for w in wanted.words if w not in wanted.name])
            ways.append(f"if({others}, {_by_name(wanted)}, 0)")
        return f"greatest({', '.join(ways)})"

    def _has_words(self, wanted: Wanted, words: Sequence[str]) -> str:
        tests = " AND ".join(f"contains(words, {literal(spaced([word]))})" for word in words)
        if words and wanted.topics:  # "wheat prices" are "grain prices"
            tests += f" OR about IN {self._under(wanted.topics)}"
        return f"({tests or 'true'})"

    def _under(self, concepts: Sequence[str]) -> str:
        return f"(FROM {self._senses.setdefault(tuple(concepts), f'senses_{len(self._senses)}')})"


def _by_name(wanted: Wanted) -> str:
    words, weight = wanted.name, 1 if wanted.is_name else OTHER_CASE
    heads = [*dict.fromkeys(NAME + " ".join(own) for own in (words, words[::-1]))]
    cases = [f"WHEN head IN {listed(map(literal, heads))} THEN {weight}"]
    if not wanted.is_whole_name:
        longer = " OR ".join(f"starts_with(head, {literal(head + ' ')})" for head in heads)
        cases.append(f"WHEN {longer} THEN {min(weight, LONGER_NAME)}")
    if wanted.is_person and len(words) > 1:
        cases.append(f"WHEN head = {literal(NAME + words[-1])} THEN {SHORTER_NAME}")
    return f"CASE {' '.join(cases)} ELSE 0 END"


def _place(slots: Sequence[Wanted], wanted: Wanted) -> int:
    return next(number for number, own in enumerate(slots) if own is wanted)
