"""What a noun phrase in a query asks of a participant."""

from collections.abc import Mapping

from spacy.tokens import Doc, Token

from ..concepts.annotation import PATHS
from ..concepts.concept import PERSON, TOP_LEVELS, first_id, passes
from ..concepts.own_words import word_keys
from ..concepts.taxonomy import NAME, Taxonomy, fold
from ..concepts.terms import COMPOUND, LOCATION, OWN, is_noun
from ..inference.proving.kinship import ALSO
from ..reading.frames import SUBJECT
from ..reading.phrases import child
from ..records import read_token
from ..words import word_set
from .query import Wanted
from .things import PEOPLE, Thing, Things, key_of

STAND_INS = {"who": "someone", "whom": "someone", "what": "something"}
OPEN_AGENTS = word_set("who whom someone somebody anyone anybody nobody")
OPEN_WORDS = OPEN_AGENTS | word_set("what something anything nothing")
ASKING = ("which", "what")
# A less likely reading of a query's noun is not searched for.
LEAST_READING = 0.2


class Wanting:
    def __init__(
        self, doc: Doc, taxonomy: Taxonomy, terms: Mapping[str, list[str]], asked: Mapping[int, str]
    ) -> None:
        """`terms` are the index's own. `asked` has the open words as the user typed them."""
        self._doc, self._taxonomy, self._terms, self._asked = doc, taxonomy, terms, asked
        self._things = Things(doc, taxonomy)

    def wanted(self, function: str, noun: Token) -> tuple[Wanted, list[Token]]:
        """With the words that it accounts for."""
        if word := self._asked.get(noun.i):
            is_optional = function == SUBJECT and word not in STAND_INS
            wanted = Wanted(function, word, is_agent=word in OPEN_AGENTS, is_optional=is_optional)
            wanted.is_open = word not in ("nobody", "nothing")
            return wanted, [noun]
        thing, determiner = self._things.at(noun), child(noun, "det")
        is_open = determiner is not None and determiner.lower_ in ASKING
        skipped = [determiner] if determiner and (is_open or determiner.lower_ == "no") else []
        modifiers = [w for w in thing.modifiers if w not in skipped and w.i not in self._asked]
        words = [*(thing.name.span if thing.name else [noun]), *modifiers, *skipped[:is_open]]
        words += [w.head for w in modifiers if w.dep_ == "pobj" and w.head.lower_ == "of"]
        first, last = min(word.i for word in words), max(word.i for word in words)
        wanted = Wanted(
            function,
            self._doc[first : last + 1].text.replace("_", " "),
            thing.head,
            is_open=is_open,
        )
        wanted.words = [*map(key_of, modifiers)]
        if thing.name:
            self._as_name(wanted, noun, thing)
        else:
            self._as_noun(wanted, noun, thing, modifiers)
        self._as_own_term(wanted, noun, thing)
        return wanted, words

    def _as_name(self, wanted: Wanted, noun: Token, thing: Thing) -> None:
        """A listed name also finds its bearer's other names: "America", "the U.S."."""
        wanted.name, wanted.is_name = thing.name.words if thing.name else [], True
        key = "_".join(wanted.name)
        wanted.head, wanted.is_person = key, thing.is_a(PERSON)
        listed = {self._taxonomy.id(number) for number, _ in self._taxonomy.of_name(key)}
        for path, _ in thing.readings[:1]:
            if first_id(path) in listed:
                wanted.concepts, wanted.is_whole_name = [first_id(path)], passes(path, LOCATION)

    def _as_noun(self, wanted: Wanted, noun: Token, thing: Thing, modifiers: list[Token]) -> None:
        term, wanted.concepts = self._concepts(noun)
        if "_" in term:
            wanted.covered = [word for word in wanted.words if word in term.lstrip(OWN).split("_")]
        if not thing.readings:  # "a toy gun"
            wanted.concepts = []
        if len(modifiers) == 1 and modifiers[0].pos_ == "NOUN":
            wanted.topics = self._concepts(modifiers[0])[1]
        # Queries are often typed without capitals.
        is_known = fold(noun.text) in self._taxonomy or thing.head in self._taxonomy
        if noun.pos_ in ("NOUN", "PROPN") and not child(noun, "det") and noun.tag_ != "NNS":
            before = [word for word in modifiers if word.i < noun.i]
            wanted.name = [fold(word.text) for word in (*before, noun)]
            wanted.is_whole_name = is_known and not before
        wanted.is_unknown = noun.pos_ == "NOUN" and not (is_known or term or noun.ent_type_)

    def _concepts(self, noun: Token) -> tuple[str, list[str]]:
        term, paths, chances = read_token(noun, PATHS, verify=False) or ("", (), ())
        if not is_noun(term) or term.startswith(COMPOUND):
            return "", []  # its reading is only a guess at its kind
        likely = (p for n, p in enumerate(paths) if n == 0 or chances[n] >= LEAST_READING)
        found = [own for own in map(first_id, likely) if own not in TOP_LEVELS or len(paths) == 1]
        found += ALSO.get(term, ()) if "_" in term else ALSO.get(key_of(noun), ())
        found += (PERSON, PEOPLE) if PERSON in found or PEOPLE in found else ()
        return term, list(dict.fromkeys(found))

    def _as_own_term(self, wanted: Wanted, noun: Token, thing: Thing) -> None:
        """The longest that ends at the noun. The pipeline that searches may lack the terms."""
        last = thing.name.span.end if thing.name else noun.i + 1
        for start in range(min(noun.left_edge.i, last - 1), last) if self._terms else ():
            span = self._doc[start:last]
            for key in word_keys(span.text):
                is_name = not span.text.islower() and NAME + key in self._terms
                if concepts := self._terms.get(NAME + key if is_name else key):
                    wanted.concepts, wanted.covered = concepts, [*map(key_of, span)]
                    return
