"""A plainer event that holds wherever the text's own does, and that a graph is likelier to know."""

from collections.abc import Sequence
from dataclasses import replace

from ..graph.knowledge import Knowledge
from ..graph.matching import Link
from ..reading.events import CORE_ROLES, Argument, Event
from ..reading.frames import CLAUSE_MARKERS, STATE, Scene
from ..reading.phrases import child
from ..words import word_set
from .verb_kinds import SHIFTING_VERBS

# What is left of a score where the event has a frame that no graph knows.
RARE_FRAME = 0.9
MINOR_ROLES = ("ARG2", "ARG3", "ARG4", "ARG5")
# Each holds with or without what follows it, unlike "sick of it" and "sorry to say".
FEELINGS = word_set(
    """amazed angry annoyed ashamed bored confused curious delighted disappointed ecstatic elated
    embarrassed excited exhausted frightened frustrated furious glad grateful happy hungry jealous
    lonely nervous pleased proud relieved sad scared shocked surprised terrified thankful thirsty
    thrilled unhappy upset worried"""
)
# With these words before it, the feeling is still had.
DEGREES = word_set("also always extremely just pretty quite really so super too very")
TRAVELLING_VERBS = word_set("bike climb cycle drive fly hike jog ride run sail swim travel walk")
DISTANCES = word_set("block foot kilometer kilometre km lap meter metre mile yard")


def plainly(scene: Scene) -> Event | None:
    """Without a role that is none: the "on" of "put on boots", the "ten miles" that someone ran."""
    event = scene.event
    for role, arg in scene.args.items():
        if arg.root.dep_ == "prt" and len(arg.span) == 1 and scene.lemma.endswith(arg.root.lower_):
            return _with(event, arg, replace(arg, role="ARGM-DIR"))
        is_distance = scene.lemma in TRAVELLING_VERBS and arg.mention.lemma_ in DISTANCES
        if is_distance and arg.root.dep_ in ("dobj", "npadvmod") and role != scene.subject:
            return _with(event, arg, replace(arg, role="ARGM-TMP"))  # it says how long
    if scene.lemma == "be" and scene.markers == STATE:
        arg = scene.args["ARG2"]
        feeling = arg.root
        if feeling.lower_ in FEELINGS and all(word.lower_ in DEGREES for word in feeling.lefts):
            return _with(event, arg, replace(arg, span=feeling.doc[feeling.i : feeling.i + 1]))
    return None


def nearest_links(knowledge: Knowledge, scene: Scene) -> tuple[Scene, list[Link]]:
    """A rare frame falls back on the one without its last phrase, whose scene is then given."""
    links = knowledge.links(scene)
    if links or knowledge.knows(scene) or knowledge.is_idiom(scene):
        return scene, links
    if (shorter := _without_last_phrase(scene)) is None:
        return scene, []
    reduced = Scene(shorter)
    links = [
        link._replace(score=link.score * RARE_FRAME)
        for link in knowledge.links(reduced)
        if not knowledge.is_banned(scene, link.edge.template)
    ]
    return reduced if links else scene, links


def _without_last_phrase(scene: Scene) -> Event | None:
    """ "walked (into the shop)"."""
    if scene.lemma in SHIFTING_VERBS or len(scene.args) < 2:
        return None
    role = max(scene.args)
    arg = scene.args[role]
    is_minor = role in MINOR_ROLES and scene.markers[role] not in ("", *CLAUSE_MARKERS)
    if not is_minor or arg.root.dep_ not in ("prep", "advmod"):
        return None
    return _with(scene.event, arg, replace(arg, role="ARGM-LOC"))


def as_verb(event: Event, events: Sequence[Event]) -> Event | None:
    """ "took a bath" as "bathed", in the tense of "took"."""
    light = next((arg for arg in event.args if arg.role == "ARGM-LVB"), None)
    if light is None or event.predicate.dep_ != "dobj" or child(event.predicate, "compound"):
        return None
    if [arg.root.dep_ for arg in event.args if arg.role in CORE_ROLES] != ["nsubj"]:
        return None
    if not any(own.predicate == light.root and own.status == "asserted" for own in events):
        return None
    occasion = replace(light, role="ARGM-TMP", root=event.predicate)
    return replace(_with(event, light, occasion), predicate=light.root)


def _with(event: Event, old: Argument, new: Argument) -> Event:
    return replace(event, args=[new if arg is old else arg for arg in event.args])
