"""From the words of a query to patterns. A word that no pattern holds is an error."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from spacy.language import Language
from spacy.tokens import Doc, Token

from ..concepts.matching import AMOUNTS
from ..concepts.own_words import word_keys
from ..entailing import prover_of
from ..errors import HiconError
from ..graph.knowledge import Knowledge
from ..graph.rules.verbs import Verbs
from ..inference.proving.narrowing import CHANGE_VERBS, NEEDS_OBJECT
from ..inference.proving.prepositions import MODIFIER
from ..inputs.opening import normalised
from ..reading.events import Event
from ..reading.frames import OBJECT, SUBJECT
from ..reading.phrases import child
from ..words import one_line, word_set
from .clauses import CLAUSE, Part, noun_part, read_clause
from .query import Pattern, Wanted
from .things import says_something
from .wanting import OPEN_WORDS, STAND_INS, Wanting

LONGEST_QUERY, LONGEST_TERM = 300, 8  # in characters, and in words
# They say nothing that a pattern lacks.
GRAMMAR = word_set("aux auxpass mark agent expl case")
DO = word_set("did do does")
SINGULAR_STARTS = word_set("a an someone something")
STRANDED = word_set("against at for from in into on to with")
PARTICLES = word_set("around away back down in off on out over up")
NEGATIONS = word_set("not n't n’t never no nobody nothing")
# That whoever did it to something did it.
DROPPED_OBJECT = 0.9
EXAMPLE = "such as 'a company buys a company' or 'who sued what'"


class Unread(Exception):
    """One way of reading the query has failed."""

    def __init__(self, message: str, rank: int) -> None:
        super().__init__(message)
        self.rank = rank  # the lowest came nearest


def read_query(nlp: Language, query: object, terms: Mapping[str, list[str]]) -> list[Pattern]:
    """Its alternatives. The first is its plain reading."""
    if not isinstance(query, str) or not (text := one_line(normalised(query))):
        raise HiconError(f"Give a query: a short sentence, {EXAMPLE}.")
    if len(text) > LONGEST_QUERY:
        raise HiconError(f"A query has at most {LONGEST_QUERY} characters. Ask about one event.")
    asked = [word for word in re.findall(r"\w+", text.lower()) if word in OPEN_WORDS]
    faults, text = [], _with_terms_joined(text, terms)
    for wording in dict.fromkeys(_wordings(text, prover_of(nlp).knowledge)):
        try:
            pattern = _Reader(nlp, nlp(wording), terms, asked).pattern()
        except Unread as fault:
            faults.append(fault)
        else:
            _name_slots(pattern)
            return [pattern, *_with_fixed_words(pattern)]
    raise HiconError(str(min(faults, key=lambda fault: fault.rank)))


def notes_on(pattern: Pattern, verbs: Verbs) -> Iterator[str]:
    """A misspelled word would otherwise pass for an archive that has no such event."""
    for own in pattern.walk():
        words = [own.verb] if own.verb.split()[0] not in verbs.known else []
        words += [slot.text for slot in own.slots if slot.is_unknown and not slot.concepts]
        yield from (f"'{word}' is unknown to the pipeline. Check its spelling." for word in words)


def _with_terms_joined(text: str, terms: Mapping[str, list[str]]) -> str:
    """As one word, "blood thinner" cannot be parsed as blood that is thinner."""
    words = text.split()
    for start in range(len(words) if terms else 0):
        for end in range(min(len(words), start + LONGEST_TERM), start + 1, -1):
            if any(key in terms for key in word_keys(" ".join(words[start:end]))):
                words[start:end] = ["_".join(words[start:end])]
                break
    return " ".join(words)


def _wordings(text: str, knowledge: Knowledge) -> Iterator[str]:
    """A parser is easily lost in so few words: "a country exports wheat" passes for a noun."""
    words, verbs = text.rstrip(".?! ").split() or [text], knowledge.verbs
    yield from _in_plain_order(words, verbs)
    yield text
    words = [STAND_INS.get(word.lower(), word) for word in words]
    plain = " ".join(words)
    yield f"{plain[:1].upper()}{plain[1:]}."
    for i in (i for i in range(1, len(words)) if _may_be_verb(words, i, knowledge)):
        lemma = verbs.lemma(words[i])
        for form in (verbs.forms(lemma)["VBD"], f"did {lemma}"):
            yield " ".join([*words[:i], form, *words[i + 1 :]]) + "."


def _may_be_verb(words: list[str], i: int, knowledge: Knowledge) -> bool:
    """ "production falls" and "prices fall" have one. "oil prices" and "oil price" have none."""
    word, size = words[i], knowledge.graph.frame_size
    lemma = knowledge.verbs.lemma(word)
    if not knowledge.verbs.is_common(lemma) or word.endswith("ing"):
        return False
    if word == lemma:
        return words[i - 1].endswith("s") or words[i - 1].lower() in ("people", "police")
    if i + 1 < len(words) or not word.endswith("s") or words[0].lower() in SINGULAR_STARTS:
        return True
    return max(size(f"{lemma}/ARG0"), size(f"{lemma}/ARG1")) > size(f"{lemma}/ARG0/ARG1")


def _in_plain_order(words: list[str], verbs: Verbs) -> Iterator[str]:
    """ "who did Apple sue" as "Apple did sue someone"."""
    split = next((i for i, word in enumerate(words[:4]) if word in DO), 0)
    if not split or words[0].lower() not in (*STAND_INS, "which") or "not" in words[split:][:2]:
        return
    asked, rest = words[:split], words[split + 1 :]
    asked = [STAND_INS.get(asked[0].lower(), asked[0])] if split == 1 else asked
    for i in reversed(range(1, len(rest))):
        if verbs.is_common(rest[i]):
            place = len(rest) if rest[-1] in STRANDED else i + 1
            yield " ".join([*rest[:i], "did", *rest[i:place], *asked, *rest[place:]]) + "."


class _Reader:
    def __init__(
        self, nlp: Language, doc: Doc, terms: Mapping[str, list[str]], asked: Sequence[str]
    ) -> None:
        prover = prover_of(nlp)
        self._doc, self._knowledge, self._used = doc, prover.knowledge, set[int]()
        self._events: dict[int, Event] = {event.predicate.i: event for event in doc._.events}
        places = (word.i for word in doc if word.lower_ in OPEN_WORDS)
        self._wanting = Wanting(doc, prover.taxonomy, terms, dict(zip(places, asked, strict=False)))

    def pattern(self) -> Pattern:
        doc = self._doc
        root = next(doc.sents).root
        if root.i not in self._events and (described := child(root, "relcl", "acl")):
            root = described  # "companies that buy banks"
            self._used |= {word.i for word in root.lefts if word.tag_ in ("WDT", "WP")}
        is_auxiliary = root.lower_ == "did" and any(
            self._knowledge.verbs.is_common(word.lower_) for word in doc[root.i + 1 :][:1]
        )
        if root.i not in self._events or is_auxiliary:
            raise Unread(f"The query has no verb. Say what happens, {EXAMPLE}.", 3)
        if modal := next((word for word in doc if word.tag_ == "MD"), None):
            raise Unread(
                f"A query cannot ask for '{modal}'. Leave it out, and ask for uncertain events "
                "(--uncertain).",
                0,
            )
        pattern = self._pattern(root, set())
        left = [word.text for word in doc if word.i not in self._used and not _is_grammar(word)]
        if left:
            raise Unread(
                f"The search cannot use '{' '.join(left)}' in this query. Ask about one event and "
                f"those who take part in it, {EXAMPLE}.",
                1,
            )
        if not pattern.slots:
            raise Unread(f"Say who or what takes part, {EXAMPLE}.", 2)
        return pattern

    def _pattern(self, verb: Token, outer: set[int]) -> Pattern:
        clause = read_clause(self._events[verb.i], self._knowledge)
        parts = [part for part in clause.parts if part.mention.i not in outer]
        parts += _stranded(verb, parts)
        fixed = clause.lemma.split()[1:]
        self._used |= {verb.i, *(word.i for word in verb.children if word.lower_ in fixed)}
        inside = outer | {part.mention.i for part in parts}
        pattern = Pattern(clause.lemma, [])
        for part in parts:
            if part.function == CLAUSE and part.mention.i in self._events:
                inner = self._pattern(part.mention, inside)
                pattern.slots.append(Wanted(CLAUSE, part.span.text, clause=inner))
            elif part.function != CLAUSE and not _is_unusable(part):
                pattern.slots += self._slots(part)
        holders = [verb, *(p.mention for p in parts if p.function in (SUBJECT, OBJECT))]
        marks = [w for own in holders for w in (own, *own.children) if w.lower_ in NEGATIONS]
        if len({word.i for word in marks}) == 1:
            pattern.is_negated = True
            self._used.add(marks[0].i)
        if (subject := clause.part(SUBJECT)) and not clause.part(OBJECT):
            is_other = subject.role == "ARG1" or clause.lemma in CHANGE_VERBS | NEEDS_OBJECT
            pattern.with_object = 0.0 if is_other else DROPPED_OBJECT
        return pattern

    def _slots(self, part: Part) -> Iterator[Wanted]:
        """Each of "Google and Yahoo" must be there. An "or" is left unused."""
        first = part.mention
        for noun in (first, *(word for word in first.conjuncts if word.pos_ != "VERB")):
            if noun.i in self._used:
                continue
            wanted, words = self._wanting.wanted(part.function, noun)
            self._used |= {word.i for word in words}
            self._used |= {word.i for word in noun.rights if word.lower_ == "and"}
            if noun.dep_ == "pobj" and (noun.head.lower_ == part.function or part.role):
                self._used.add(noun.head.i)
            yield wanted


def _stranded(verb: Token, parts: list[Part]) -> Iterator[Part]:
    """The role labeller is unsure of questions, so the parse fills its gaps."""
    taken = {part.mention.i for part in parts}
    functions = {part.function for part in parts}
    for function, deps in ((SUBJECT, ("nsubj",)), (OBJECT, ("dobj", "nsubjpass"))):
        noun = child(verb, *deps)
        if noun is not None and noun.i not in taken and function not in functions:
            yield noun_part(function, noun, verb)
    for word in verb.children:
        if word.dep_ == "advmod" and word.i not in taken:
            yield noun_part(MODIFIER, word, verb)


def _is_unusable(part: Part) -> bool:
    """A negation is no slot, and a loose name is a misreading."""
    word = part.mention
    if part.function != MODIFIER:
        return False
    is_loose = word.pos_ == "PROPN" and word.ent_type_ not in AMOUNTS
    return is_loose or word.lower_ in NEGATIONS or word.tag_ == "WRB"


def _is_grammar(word: Token) -> bool:
    is_auxiliary = word.dep_ in GRAMMAR and word.lower_ not in ("if", "whether", "because")
    return is_auxiliary or not says_something(word)


def _name_slots(pattern: Pattern) -> None:
    """In "who sued who", the second is "who 2"."""
    seen: Counter[str] = Counter()
    for slot in (slot for own in pattern.walk() for slot in own.slots if slot.is_open):
        seen[slot.text] += 1
        slot.text += f" {seen[slot.text]}" * (seen[slot.text] > 1)


def _with_fixed_words(pattern: Pattern) -> Iterator[Pattern]:
    """The graph has "lose a job" and "go up" as one verb each."""
    for slot in pattern.slots:
        is_fixed = slot.function == OBJECT or (slot.function == MODIFIER and slot.head in PARTICLES)
        if is_fixed and not (slot.is_open or slot.is_name or slot.words):
            others = [own for own in pattern.slots if own is not slot]
            if others and slot.head:
                yield replace(pattern, verb=f"{pattern.verb} {slot.head}", slots=others)
