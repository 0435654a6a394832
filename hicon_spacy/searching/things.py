"""A participant as the index keeps it: its head, the words on it, and its likeliest readings."""

from collections.abc import Iterator
from typing import NamedTuple

from spacy.tokens import Doc, Token

from ..concepts.annotation import PATHS, Pyramid, get_choice
from ..concepts.concept import PERSON, first_id, learned_chance, passes
from ..concepts.matching import FIRST_NAMES, TITLES
from ..concepts.taxonomy import NAME, Taxonomy, fold
from ..concepts.terms import ARTIFACT, GROUP, LOCATION, ORGANIZATION, OWN, is_noun
from ..inference.abstraction import BEINGS
from ..inference.proving.lexicon import sure
from ..inference.proving.narrowing import FOOD, IMITATED, NOT_SO, STUFFS
from ..inference.proving.passage import SLOT_SHARE
from ..inference.proving.terms import PRONOUNS
from ..memo import Memo
from ..reading.heads import concept_head
from ..reading.phrases import child
from ..records import read_token, text_of
from ..words import one_line, word_set
from .names import NO_NAMES, Bearers, Name, name_at

Reading = tuple[str, float]  # a spelled path, and its chance
COMPANY, PEOPLE = "wn:company.n.01", "wn:people.n.01"
MEDIUM = "wn:medium.n.01"
EPONYMS = (PERSON, ARTIFACT, "wn:software.n.01")
AGENTS = (*BEINGS, GROUP, LOCATION, PEOPLE)
MODIFIERS = word_set("advmod amod compound det nmod npadvmod nummod poss predet quantmod")
# Any phrase may have them, so they say nothing that a query could ask for.
ARTICLES = word_set("a an another any her his its my our s some that the their these this your")
# A reading of this chance is as likely as not to be meant where the rest of a query fits.
EVEN_READING = 0.25
# That an unlisted organization is a company; and so a lone name that the text never gives in full.
UNLISTED_FIRM, LONE_NAME = 0.75, 0.6
# That an "it" which the text leaves open is a thing, and of the kind that was asked for.
OPEN_PRONOUN, UNRESOLVED = "it", 0.6
LONGEST_LABEL, MOST_WORDS = 60, 12


class Thing(NamedTuple):
    # A lemma, or NAME and a name's words. A person's come last first, so that a surname, like the
    # first word of a firm's name, is a prefix.
    head: str
    label: str  # as it is counted among the fillers of a slot
    modifiers: list[Token]
    readings: list[Reading]  # at most two
    about: str  # the path of the nearest noun on it: "wheat" in "wheat prices"
    name: Name | None = None

    @property
    def is_agent(self) -> bool:
        """Whether it could answer "who"."""
        if self.name or self.head in PRONOUNS:
            return True
        return is_agent[self.readings[0][0]] if self.readings else self.head[0].isalpha()

    def is_a(self, *kinds: str) -> bool:
        return any(passes(path, kind) for path, _ in self.readings[:1] for kind in kinds)


is_agent = Memo[str, bool](lambda path: any(passes(path, kind) for kind in AGENTS))


def key_of(word: Token) -> str:
    return fold(word.lemma_ if word.pos_ == "NOUN" else word.text) or word.text


class Things:
    """Those of one Doc, each read once."""

    def __init__(self, doc: Doc, taxonomy: Taxonomy) -> None:
        self._doc, self._taxonomy, self._bearers = doc, taxonomy, Bearers(doc)
        self._known: dict[int, Thing] = {}

    def at(self, noun: Token) -> Thing:
        if (thing := self._known.get(noun.i)) is None:
            term, readings = readings_of(noun)
            is_name = noun.pos_ == "PROPN" or noun.text[0].isupper() and noun.pos_ != "PRON"
            is_listed = term.startswith(OWN) and NAME not in term
            if is_name and not is_listed and _is_name(noun, term):
                thing = self._of_name(name_at(noun), noun, term, readings)
            self._known[noun.i] = thing = thing or self._of_noun(noun, term, readings)
        return thing

    def aliases(self, noun: Token) -> Iterator[Token]:
        """What the phrase also calls it: "its unit, Zeta Inc", "President Reagan"."""
        name = self.at(noun).name
        for word in noun.children:
            if name and word in name.span or word.pos_ not in ("NOUN", "PROPN"):
                continue
            if word.dep_ == "appos" and (name or word.pos_ == "PROPN"):
                if "not" not in (word.left_edge.lower_, self._doc[word.left_edge.i - 1].lower_):
                    yield concept_head(word, word.right_edge.i)
            elif name and word.dep_ in ("compound", "nmod") and word.i + 1 == name.span.start:
                is_title = word.ent_type_ in NO_NAMES
                if is_title and self.at(word).is_a(PERSON, ORGANIZATION):
                    yield word

    def _of_noun(self, noun: Token, term: str, readings: list[Reading]) -> Thing:
        before = _modifiers(noun) if noun.n_lefts else []
        head, others = key_of(noun), _of_phrase(noun) if noun.n_rights else []
        compounds = [word for word in before if word.dep_ == "compound"]
        if (
            "_" in term
            and is_noun(term)
            and readings
            and self._is_figurative(head, before, readings)
        ):
            head = term.lstrip(OWN)
        if odd := next((word for word in before if _undoes(word, noun, readings)), None):
            head, readings, compounds = f"{odd.lower_}_{head}", [], [*compounds, odd]
        first = min([word.left_edge.idx for word in compounds], default=noun.idx)
        label = text_of(self._doc)[first : noun.idx + len(noun)]
        is_plain = not any(word.pos_ == "PROPN" for word in compounds) and label != "I"
        topic = next((w for w in before[-1:] + others[-1:] if w.pos_ in ("NOUN", "PROPN")), None)
        about = read_token(topic, PATHS, verify=False) if topic else None
        return Thing(
            head,
            as_label(label.lower() if is_plain else label),
            before + others,
            readings,
            about[1][0] if about and about[1] else "",
        )

    def _is_figurative(self, head: str, before: list[Token], readings: list[Reading]) -> bool:
        """A hot dog is no dog, but a credit card passes for a card."""
        taxonomy, path = self._taxonomy, readings[0][0]
        near = (own for sense, _ in taxonomy.of_noun(head) for own in taxonomy.path(sense)[:2])
        if not before or any(passes(path, taxonomy.id(number)) for number in near):
            return False
        return before[-1].tag_ == "JJ" or any(passes(path, kind) for kind in (*BEINGS, FOOD))

    def _of_name(self, name: Name, noun: Token, term: str, readings: list[Reading]) -> Thing | None:
        if not name.words:
            return None
        mention = name
        is_own, is_listed = term.startswith(OWN), _is_listed(term)
        is_lone = len(name.words) == 1 and not (name.is_firm or is_own or _has_title(name))
        is_place = is_listed and name.label in ("GPE", "LOC")
        if is_lone and not is_place and (fuller := self._bearers.in_full(name)):
            name, is_lone = fuller, False
            term, readings = readings_of(name.span.root)
        if not is_own:
            readings = self._as_firm(name, term, readings, is_lone=is_lone)
        is_person = name.label == "PERSON" and not name.is_firm
        head = NAME + " ".join(name.words[::-1] if is_person else name.words)
        outside = [word for word in _modifiers(noun) if word not in mention.span]
        return Thing(head, as_label(name.text), outside, readings, "", mention)

    def _as_firm(
        self, name: Name, term: str, readings: list[Reading], *, is_lone: bool
    ) -> list[Reading]:
        """The pyramid knows an unlisted name only by its entity type, and that is a guess."""
        taxonomy = self._taxonomy
        if (number := taxonomy.number(COMPANY)) is None or not readings:
            return readings
        firm, best, is_listed = taxonomy.spelled[number], readings[0][0], _is_listed(term)
        if name.is_firm:
            return [(firm, 1.0), *(readings[:1] if is_listed else ())]
        if first_id(best) == ORGANIZATION:
            return [(firm, UNLISTED_FIRM), (best, 1 - UNLISTED_FIRM)]
        if name.label == "ORG" and any(passes(best, kind) for kind in EPONYMS):
            return [readings[0], (firm, UNLISTED_FIRM)]  # named after its founder or its product
        if passes(best, MEDIUM):
            return [readings[0], (firm, UNLISTED_FIRM)]  # a website goes by the name of its firm
        if not (name.label or is_listed) and len(name.words) > 1 and not is_agent[best]:
            return [(firm, LONE_NAME)]  # "Whole Foods" is no food
        if not is_lone or name.words[0] in FIRST_NAMES:
            return readings
        if not is_listed and name.label in ("", "GPE", "PERSON"):
            return [readings[0], (firm, LONE_NAME)]
        rival, chance = readings[-1]
        if first_id(best) == PERSON and passes(rival, COMPANY):  # "Dell", tagged as a person
            return [readings[0], (rival, max(chance, LONE_NAME))]
        return readings


def _undoes(word: Token, noun: Token, readings: list[Reading]) -> bool:
    """A toy gun is no gun, and nor is a plastic one; but a plastic bag is a bag."""
    if (lower := word.lower_) in STUFFS:
        return any(passes(path, kind) for path, _ in readings[:1] for kind in IMITATED)
    return lower in NOT_SO and word.head == noun


def as_label(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= LONGEST_LABEL else f"{text[: LONGEST_LABEL - 3]}..."


def _is_name(noun: Token, term: str) -> bool:
    """A capital alone does not make one: "Prices rose", "the Government"."""
    if noun.ent_type_ not in NO_NAMES:
        return noun.ent_type_ != "NORP" and (noun.pos_ == "PROPN" or not is_noun(term))
    return not noun.ent_type_ and NAME in term and (noun.pos_ == "PROPN" or term != "::")


def _is_listed(term: str) -> bool:
    """As a name."""
    return not is_noun(term) and bool(term.split(":")[1])


def _has_title(name: Name) -> bool:
    first = name.span[0]
    before = first.nbor(-1) if first.i else first
    return fold(before.text) in TITLES or fold(first.text) in TITLES or before.dep_ == "compound"


def readings_of(noun: Token) -> tuple[str, list[Reading]]:
    """Its term, and its likeliest readings in this sentence and under its verb."""
    term, paths, chances = Pyramid(*(read_token(noun, PATHS, verify=False) or ("", (), ())))
    if len(paths) == 1:
        return term, [(paths[0], learned_chance(paths[0]))]
    choice = get_choice(noun)
    if choice is None or not paths:
        weights = dict(zip(paths[:2], chances, strict=False))
    else:
        weights = {path: (1 - SLOT_SHARE) * p for path, p in zip(paths[:2], chances, strict=False)}
        weights[choice.paths[0]] = weights.get(choice.paths[0], 0) + SLOT_SHARE
    best = sorted(weights, key=weights.__getitem__, reverse=True)[:2]
    return term, [(path, sure(weights[path], EVEN_READING) * learned_chance(path)) for path in best]


def _modifiers(noun: Token) -> list[Token]:
    """The words before it that narrow it, in order."""
    found: list[Token] = []
    for word in noun.lefts:
        if word.dep_ in MODIFIERS:
            start, end = word.left_edge.i, min(word.right_edge.i + 1, noun.i)
            found += noun.doc[start:end] if end - start > 1 else [word]
    return [word for word in found[-MOST_WORDS:] if says_something(word)]


def _of_phrase(noun: Token) -> list[Token]:
    """ "crude oil", given "price" in "the price of crude oil"."""
    for word in noun.rights:
        if word.lower_ == "of" and (inner := child(word, "pobj")) is not None:
            return [*_of_phrase(inner), *_modifiers(inner), inner][-MOST_WORDS:]
    return []


def says_something(word: Token) -> bool:
    return not (word.is_space or word.is_punct or word.lower_.lstrip("'’") in ARTICLES)
