"""Whether a link still holds, given the aspect, the clauses and the quantifiers of an event."""

from ..graph.matching import Link
from ..graph.rules.book import SOURCE as RULE
from ..graph.store import (
    ACCOMPANIES,
    KIND_OF,
    RESULT,
    SAME,
    Template,
    read_template,
)
from ..reading.frames import GERUND, INFINITIVE, THAT, Scene
from ..words import word_set
from .verb_kinds import (
    CARRYING_VERBS,
    MOTIVES,
    STEADY_VERBS,
    is_saying,
    is_state,
)

CHANGES = word_set("arrive become don finish get learn put reach win")
# What is usual with these comes once the thing is there.
MAKING_VERBS = word_set("bake build buy cook fix get grill make order prepare")
# What these open may be another thing for each of a subject's members.
VARYING = ("a", "an", "her", "his", "its", "their")


def fits(scene: Scene, link: Link) -> bool:
    template, relation = read_template(link.edge.template), link.edge.relation
    if link.edge.source == RULE:
        return not (scene.tense.progressive and relation == RESULT)
    if relation in (RESULT, ACCOMPANIES) and not _fits_aspect(scene, template, relation):
        return False
    markers = scene.markers.values()
    has_clause, has_verb = THAT in markers, INFINITIVE in markers or GERUND in markers
    if has_verb and scene.lemma in CARRYING_VERBS:
        return False
    is_vague = relation in (SAME, KIND_OF) or template.lemma.startswith(("make a", "have a"))
    if (has_clause or has_verb) and len(template.slots) == 1 and is_vague:
        return False  # "tried to stay calm", so "made an effort"
    if has_verb and template.lemma == "fail":
        return False  # the denial says it
    if is_saying(scene.lemma, has_clause=has_clause) and (
        scene.lemma == "say" or is_saying(template.lemma, has_clause=has_clause)
    ):
        return False
    return _keeps_scope(scene, template)


def _fits_aspect(scene: Scene, template: Template, relation: str) -> bool:
    """ "is buying a car" may never end in owning one, nor "is making pasta" in eating it."""
    verb, tense = template.lemma.partition(" ")[0], scene.tense
    if tense.progressive:
        is_own = template.slots[0][1] == scene.subject
        if verb in MOTIVES or (verb == "use" and is_own and len(template.slots) == 1):
            return True
        if scene.lemma in STEADY_VERBS and "to" not in scene.markers.values():
            return verb not in CHANGES and (scene.lemma != "have" or not is_state(verb))
        is_later = is_state(verb) or verb in CHANGES or scene.lemma in MAKING_VERBS
        return relation == ACCOMPANIES and not is_later
    if tense.used_to:
        return verb not in CHANGES
    if tense.past or tense.perfect or len(scene.args) > 1 or verb != "be":
        return True
    # "the way America eats" and "rights that expire in May" leave nothing in any state now.
    is_steady = scene.lemma in STEADY_VERBS or is_state(scene.lemma)
    return is_steady or scene.verb.dep_ not in ("relcl", "advcl")


def _keeps_scope(scene: Scene, template: Template) -> bool:
    """Only a certain thing can take the subject's place, where that is a kind or quantified.

    "Cats eat mice" does not say that mice die, nor "Every boy sold his bike" that one bike went.
    """
    roles = [role for _, role in template.slots if role in scene.args]
    subject = scene.subject
    if not roles or roles[0] == subject:
        return True
    promoted = scene.args[roles[0]]
    noun = promoted.mention
    if noun.pos_ != "NOUN":
        return True
    opener = noun.left_edge
    is_bare = opener.tag_ not in ("DT", "PRP$", "CD", "PDT") and opener.dep_ != "poss"
    if is_bare and (scene.tense.used_to or not scene.past):
        return False
    if subject is None or scene.args[subject].polarity == "upward":
        return True
    return promoted.polarity == "upward" and not is_bare and opener.lower_ not in VARYING
