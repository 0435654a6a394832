"""Pronouns, made to point to the right thing once a hypothesis has moved or dropped phrases."""

from typing import NamedTuple

from spacy.tokens import Token

from ..concepts.concept import PERSON
from ..graph.matching import concept_ids
from ..graph.store import Template
from ..reading.events import Argument
from ..reading.fillers import Phrase
from ..reading.frames import CLAUSE_MARKERS, HOME, OBJECT, PLACE_ADVERBS, SUBJECT, Scene
from ..reading.grammar import SUBJECTS, is_plural
from ..reading.phrases import quoted
from .verb_kinds import LIGHT_VERBS
from .wording import REFLEXIVES

# The share of links from each pronoun that are right, by its form as an object.
PRECISION = {"him": 0.97, "her": 0.97, "it": 0.84, "them": 0.84}
OWNERS = {"his": "him", "her": "her", "its": "it", "their": "them", "my": "me", "our": "us"}
CONTENT = ("NOUN", "PROPN", "NUM", "VERB", "ADJ")
HAVING, BELONGING = ("have", "own", "possess"), ("belong", "be part")


class Mentions(NamedTuple):
    phrases: dict[str, Phrase]  # by role
    chance: float  # that the pronouns that were replaced stand for what replaced them
    steps: list[str]


def mentions(scene: Scene, template: Template, least_chance: float) -> Mentions | None:
    """The phrases for a hypothesis; None if it would be empty or could not be understood."""
    roles = [role for _, role in template.slots if role in scene.args]
    phrases, subject = dict(scene.phrases), scene.subject
    if not roles:
        return None
    if subject and subject != roles[0]:
        for role in roles:
            if phrases[role].text in REFLEXIVES:  # "He hurt himself", so he was in pain
                if subject in roles:
                    return None
                phrases[role] = phrases[subject]
    if subject and not _keep_owner(scene, template, roles, phrases):
        return None
    has_content = [_has_content(scene.args[role]) for role in roles]
    chance, steps = 1.0, []
    for place, role in enumerate(roles):
        argument, pronoun = scene.args[role], phrases[role].as_object
        is_unclear = not any(has_content) or (place == 0 and role != subject)
        is_thing = pronoun in ("it", "them") and not any(has_content[1:])
        if pronoun in ("him", "her"):  # "Tom hit him", so who was hurt?
            is_unclear = place == 0 and _is_one_person(scene, subject)
        is_topic = argument.root.dep_ in SUBJECTS
        if is_topic or not (is_unclear or is_thing) or argument.head == argument.mention:
            continue
        if chance * PRECISION.get(pronoun, 0) >= least_chance:
            phrases[role], has_content[place] = _named(argument.head), True
            chance *= PRECISION.get(pronoun, 0)
            steps.append(f"'{argument.mention.text}' is '{argument.head.text}'")
    if template.lemma in LIGHT_VERBS and not any(has_content[1:]):
        return None  # "Tom had it", "it was there", "he went"
    if phrases[roles[0]].text in ("this", "that") and not any(has_content):
        return None
    if roles[0] != subject and _is_ambiguous(
        scene, [phrases[roles[0]], *(scene.phrases[role] for role in roles[1:])]
    ):
        return None
    return Mentions(phrases, chance, steps)


def _is_ambiguous(scene: Scene, phrases: list[Phrase]) -> bool:
    """After "Max brought him his dinner", who is who in "He received his dinner"?"""
    first, *others = phrases
    if first.as_object not in ("him", "her") or not _is_one_person(scene, scene.subject):
        return False
    subject = scene.phrases[str(scene.subject)].as_object
    if subject in ("him", "her", "you"):
        return subject == first.as_object
    return any(OWNERS.get(own.text.partition(" ")[0]) == first.as_object for own in others)


def _is_one_person(scene: Scene, role: str | None) -> bool:
    if role is None or scene.phrases[role].plural or scene.phrases[role].text == "I":
        return False
    return PERSON in concept_ids(scene.args[role])


def _has_content(argument: Argument) -> bool:
    if len(argument.span) == 1:
        return argument.root.pos_ in CONTENT or argument.root.lower_ in (HOME, *PLACE_ADVERBS)
    return any(word.pos_ in CONTENT and word.lemma_ != "thing" for word in argument.span)


def _named(noun: Token) -> Phrase:
    """ "the horse" for "a young horse", and "Ann Lee" for "Lee"."""
    first = noun
    while first.i and (before := first.nbor(-1)).dep_ == "compound" and before.head.i <= noun.i:
        first = before
    words = quoted(noun.doc[first.i : noun.i + 1])
    is_bare_name = noun.pos_ == "PROPN" and noun.left_edge.lower_ != "the"
    return Phrase(words if is_bare_name else f"the {words}", noun.tag_ in ("NNS", "NNPS"))


def _keep_owner(
    scene: Scene, template: Template, roles: list[str], phrases: dict[str, Phrase]
) -> bool:
    """ "Tom sold his car to Bob" gives "Bob owned Tom's car". False if there is nothing to say."""
    subject = str(scene.subject)
    owner = scene.args[subject]
    for place, role in enumerate(roles):
        possessive, _, rest = phrases[role].text.partition(" ")
        if role == subject or not rest or possessive not in OWNERS:
            continue
        if scene.markers[role] in CLAUSE_MARKERS or not _owns(scene, role, OWNERS[possessive]):
            continue
        if subject in roles[:place]:  # "Tom had his keys" was never in doubt
            return not (template.lemma in HAVING and template.slots == _having(subject, role))
        if template.lemma in BELONGING and subject in roles:
            return False
        is_alone = place == 0 and subject not in roles
        if is_alone or owner.mention.pos_ == "PRON":
            continue
        name = phrases[subject].text
        if not name.endswith(owner.mention.text):
            return False  # "the man at the door's car"
        mark = "'" if is_plural(owner.mention) and name.endswith("s") else "'s"
        phrases[role] = phrases[role]._replace(text=f"{name}{mark} {rest.removeprefix('own ')}")
        phrases[subject] = phrases[subject]._replace(text=OWNERS[possessive])
        break
    return True


def _having(owner: str, thing: str) -> tuple[tuple[str, str], ...]:
    return (SUBJECT, owner), (OBJECT, thing)


def _owns(scene: Scene, role: str, pronoun: str) -> bool:
    """Whether the possessive that opens this role's phrase is the subject's."""
    subject = str(scene.subject)
    if scene.args[subject].mention.pos_ == "PRON":
        return scene.phrases[subject].as_object == pronoun
    possessive = next((word for word in scene.args[role].span if word.tag_ == "PRP$"), None)
    antecedent = possessive._.antecedent if possessive is not None else None
    return antecedent is not None and antecedent in scene.args[subject].span
