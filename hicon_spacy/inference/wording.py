"""Wording a hypothesis as a grammatical sentence."""

import re
from collections.abc import Mapping

from ..graph.rules.verbs import Verbs
from ..graph.store import Template, WordForms
from ..memo import Memo
from ..reading.fillers import SUBJECT_CASE, Phrase
from ..reading.frames import CLAUSE_MARKERS, HOME, OBJECT, PLACE_ADVERBS, RECIPIENT, SUBJECT
from ..reading.grammar import Tense, form_of_be
from ..reading.phrases import as_sentence
from ..words import with_s, word_set

# By subject: the possessive and the reflexive.
OWN_FORMS = {
    "I": ("my", "myself"),
    "you": ("your", "yourself"),
    "he": ("his", "himself"),
    "she": ("her", "herself"),
    "it": ("its", "itself"),
    "we": ("our", "ourselves"),
    "they": ("their", "themselves"),
}
REFLEXIVES = frozenset({"yourselves", *(reflexive for _, reflexive in OWN_FORMS.values())})
PRONOUNS = frozenset({*SUBJECT_CASE, *REFLEXIVES, "it", "you", "this", "that"})
NO_PASSIVE = word_set("be become cost fit get have lack like resemble suit want")
# Their first object is the subject of their passive: "he is called Tom".
NAMING_VERBS = word_set("appoint call consider declare deem elect make name")
PARTICLES = word_set("apart around aside away back down in off on out over together up")
PREPOSITIONS = word_set("about after against at for from into of to upon with")
AUXILIARIES = {
    "be": {"VBG": "being", "VBN": "been"},
    "do": {"VBD": "did", "VBG": "doing", "VBN": "done", "VBZ": "does"},
    "have": {"VBD": "had", "VBG": "having", "VBN": "had", "VBZ": "has"},
}
# A corpus shows only the plurals that are forms of the lemma, and differ from it.
PLURALS = {"person": "people", "fish": "fish", "aircraft": "aircraft", "craft": "craft"}
# As names of classes, whatever their use in the corpus: "a body part", though "took part".
COUNTED = word_set("appliance business condition fantasy part religion sound")
UNCOUNTED = word_set("correspondence data tiredness")
HEAD = re.compile(r"(.*?)(\S+)( (?:of|for|in) .*|)")
VOWEL_SOUND = re.compile(
    r"(?!uni|us[eu]|uti|eu|one\b)[aeiou]|hour|honest|honou?r|heir", re.IGNORECASE
)


class Wording:
    def __init__(self, forms: WordForms) -> None:
        self.forms = forms
        self._mass, self._stative = {*forms.mass, *UNCOUNTED}, {"be", *forms.stative}
        self._verbs = Memo(Verbs(forms.verbs | AUXILIARIES).forms)

    def has_progressive(self, lemma: str) -> bool:
        return lemma.partition(" ")[0] not in self._stative

    def sentence(
        self,
        template: Template,
        phrases: Mapping[str, Phrase],
        *,
        past: bool,
        progressive: bool = False,
        perfect: bool = False,
        used_to: bool = False,
        negated: bool = False,
        tail: str = "",
    ) -> str | None:
        """None where no good sentence exists. Without a subject, the sentence is passive."""
        lemma, _, fixed = template.lemma.partition(" ")
        roles = dict(template.slots)
        passive = roles.get(SUBJECT) not in phrases
        if passive and (lemma in NO_PASSIVE or (fixed and fixed not in PARTICLES)):
            return None
        first = roles.pop(SUBJECT, "")
        if passive:
            is_named = lemma in NAMING_VERBS and RECIPIENT in roles
            first = roles.pop(RECIPIENT if is_named else OBJECT, "")
        subject = phrases.get(first)
        if subject is None or subject.text in REFLEXIVES or (progressive and lemma == "be"):
            return None
        pronoun = subject.as_subject if subject.as_subject in OWN_FORMS else "they" * subject.plural
        possessive, reflexive = OWN_FORMS.get(pronoun, ("", ""))
        rest = {
            function: reflexive if role == first else phrases[role].as_object
            for function, role in roles.items()
            if role in phrases
        }
        if len(rest) < len(roles) or not all(rest.values()):
            return None
        if subject.text in PLACE_ADVERBS or rest.get(OBJECT) in PLACE_ADVERBS:
            return None
        if fixed.endswith(("together", "each other")) and not (rest or subject.plural or passive):
            return None
        if "one's" in fixed or "oneself" in fixed:
            if not pronoun:
                return None
            fixed = fixed.replace("one's", possessive).replace("oneself", reflexive)
        if subject.plural and lemma in ("be", "become") and fixed.startswith(("a ", "an ")):
            fixed = self._plural(fixed.partition(" ")[2])
        tense = Tense(past, progressive, perfect, used_to)
        verbs = self.verb_group(lemma, subject, tense, passive=passive, negated=negated)
        if lemma == "lie" and (fixed or not rest.keys().isdisjoint(("in", "on"))):
            verbs = verbs.replace("lied", "lain" if perfect else "lay")
        words = [subject.as_subject, verbs, *_complements(lemma, fixed, rest, passive), tail]
        return as_sentence(" ".join(filter(None, words)))

    def verb_group(
        self, lemma: str, subject: Phrase, tense: Tense, *, passive: bool, negated: bool
    ) -> str:
        """ "has not been sold". Each auxiliary sets the form of the word after it."""
        chain = [
            *[("use", "to")] * tense.used_to,
            *[("have", "VBN")] * tense.perfect,
            *[("be", "VBG")] * tense.progressive,
            *[("be", "VBN")] * passive,
            (lemma, ""),
        ]
        if negated and chain[0][0] != "be" and not tense.perfect:
            chain.insert(0, ("do", "VB"))
        be = form_of_be(subject.as_subject, plural=subject.plural, past=tense.past)
        tag = "VBD" if tense.past else "VBZ" if be == "is" else "VB"
        words: list[str] = []
        for verb, following in chain:
            words.append(be if verb == "be" and not words else self._form(verb, tag))
            tag = following
        if negated:
            words.insert(1, "not")
        return " ".join(words)

    def _form(self, lemma: str, tag: str) -> str:
        if tag in ("VB", "to"):
            return lemma if tag == "VB" else f"to {lemma}"
        return self._verbs[lemma][tag]

    def noun_phrase(self, name: str, *, plural: bool, bare: bool, counted: bool = False) -> Phrase:
        """An indefinite phrase. Only with `bare` may a mass noun go without "some"."""
        _, noun, rest = _parts(name)
        if noun in self._mass and not (counted or rest or noun in COUNTED):
            return Phrase(name if bare else f"some {name}")
        if plural:
            return Phrase(f"some {self._plural(name)}", True)
        return Phrase(f"{'an' if VOWEL_SOUND.match(name) else 'a'} {name}")

    def _plural(self, name: str) -> str:
        modifiers, noun, rest = _parts(name)
        return (
            modifiers + (PLURALS.get(noun) or self.forms.plurals.get(noun) or with_s(noun)) + rest
        )


def _parts(name: str) -> tuple[str, ...]:
    return HEAD.fullmatch(name).groups()  # type: ignore[union-attr]


def _needs_no_preposition(function: str, text: str) -> bool:
    if function == "at":
        return text in PLACE_ADVERBS
    return function in ("to", "in", "into") and (text == HOME or text in PLACE_ADVERBS)


def _complements(lemma: str, fixed: str, rest: Mapping[str, str], passive: bool) -> list[str]:
    """The words after the verb: "picked it up", "picked up the cup", "made the cup warm"."""
    objects, others = [], []
    for function, text in rest.items():
        if function == RECIPIENT and passive:
            others.append(f"to {text}")
        elif function in (OBJECT, RECIPIENT):
            objects.append(text)
        elif function in CLAUSE_MARKERS or _needs_no_preposition(function, text):
            others.append(text)
        else:
            others.append(f"{function} {text}")
    if fixed in PARTICLES:
        is_split = len(objects) > 1 or not PRONOUNS.isdisjoint(objects)
    elif RECIPIENT in rest:
        is_split = True
    else:
        is_split = fixed.isalpha() and fixed not in PREPOSITIONS and not fixed.endswith("ing")
    if is_split and lemma != "be":
        return [*objects[:1], fixed, *objects[1:], *others]
    return [fixed, *objects, *others]
