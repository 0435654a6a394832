"""Wording a hypothesis as a grammatical sentence."""

import re
from collections.abc import Mapping

from ..graph.store import Template, WordForms
from ..reading.fillers import SUBJECT_CASE, Phrase
from ..reading.frames import CLAUSE_MARKERS, OBJECT, RECIPIENT, SUBJECT
from ..reading.grammar import form_of_be
from ..reading.phrases import as_sentence
from ..words import with_s

REFLEXIVES = ("self", "selves")
NO_PASSIVE = ("be", "become", "get", "have", "resemble")
PRONOUNS = frozenset({*SUBJECT_CASE, "it", "you"})
HEAD = re.compile(r"(.*?)(\S+)( (?:of|for|in) .*|)")
VOWEL_SOUND = re.compile(
    r"(?!uni|us[eu]|uti|eu|one\b)[aeiou]|hour|honest|honou?r|heir", re.IGNORECASE
)


class Wording:
    def __init__(self, forms: WordForms) -> None:
        self.forms = forms
        self._mass, self._stative = set(forms.mass), {"be", *forms.stative}

    def sentence(
        self,
        template: Template,
        phrases: Mapping[str, Phrase],
        *,
        past: bool,
        progressive: bool = False,
    ) -> str | None:
        """None where no good sentence exists. Without a subject, the sentence is passive."""
        lemma, _, particle = template.lemma.partition(" ")
        filled = {function: phrases.get(role) for function, role in template.slots}
        subject = filled.pop(SUBJECT)
        passive = subject is None
        subject = subject or filled.pop(OBJECT, None)
        rest = {function: phrase for function, phrase in filled.items() if phrase}
        if subject is None or len(rest) < len(filled) or subject.text.endswith(REFLEXIVES):
            return None
        if (progressive and lemma in self._stative) or (passive and lemma in NO_PASSIVE):
            return None
        verb = self._verb(lemma, subject, past=past, progressive=progressive, passive=passive)
        if verb is None:
            return None
        words = [subject.as_subject, verb, particle]
        for function, phrase in rest.items():
            if function == RECIPIENT and passive:
                words.append("to")
            elif function not in (OBJECT, RECIPIENT, *CLAUSE_MARKERS):
                words.append(function)
            # "picked it up"
            before_particle = (
                function == OBJECT and len(words) == 3 and phrase.as_object in PRONOUNS
            )
            words.insert(2 if before_particle else len(words), phrase.as_object)
        return as_sentence(" ".join(filter(None, words)))

    def _verb(
        self, lemma: str, subject: Phrase, *, past: bool, progressive: bool, passive: bool
    ) -> str | None:
        be = form_of_be(subject.as_subject, plural=subject.plural, past=past)
        forms = self.forms.verbs.get(lemma, {})
        if passive or progressive:
            participle = forms.get("VBN" if passive else "VBG")
            return participle and f"{be} {'being ' if passive and progressive else ''}{participle}"
        if lemma == "be":
            return be
        if past:
            return forms.get("VBD")
        return lemma if be != "is" else forms.get("VBZ") or with_s(lemma)

    def noun_phrase(self, name: str, *, plural: bool, bare: bool) -> Phrase:
        """An indefinite phrase. Only with `bare` may a mass noun go without "some"."""
        modifiers, noun, rest = HEAD.fullmatch(name).groups()  # type: ignore[union-attr]
        if name in self._mass or noun in self._mass:
            return Phrase(name if bare else f"some {name}")
        if plural:
            return Phrase(
                f"some {modifiers}{self.forms.plurals.get(noun) or with_s(noun)}{rest}", True
            )
        return Phrase(f"{'an' if VOWEL_SOUND.match(name) else 'a'} {name}")
