"""Where an argument may be replaced by its concept: "some pasta" by "food"."""

from typing import NamedTuple

from spacy.tokens import Token

from ..concepts.annotation import get_choice, get_term
from ..concepts.concept import AS_LEARNED, PERSON, learned_chance, own_levels, passes, read_path
from ..concepts.terms import GROUP, LOCATION, is_noun, wording
from ..graph.doubts import LONG_SENTENCE, with_odds
from ..graph.store import Graph
from ..reading.events import Argument
from ..reading.frames import CLAUSE_MARKERS, OBJECT, Scene
from ..reading.phrases import child
from ..reading.status.verb_words import OPEN_QUANTIFIERS
from ..words import word_set
from .mentions import PRECISION
from .verb_kinds import CARRYING_VERBS, LIGHT_VERBS

# A toy gun is no weapon.
PRIVATIVE = word_set(
    """alleged artificial counterfeit dummy ex fake false fictional former future imaginary
    imitation miniature mock model paper plastic possible potential pretend prospective replica
    rubber stuffed supposed toy virtual would"""
)
# A stone lion is no animal, though a stone wall is a structure.
MATERIALS = word_set(
    """brass bronze cardboard ceramic china chocolate clay concrete crystal glass gold iron marble
    marzipan metal porcelain silk silver snow stone straw sugar tin wax wooden"""
)
ANIMAL, AMOUNTS = "wn:animal.n.01", word_set("some more much enough")
BEINGS = ("wn:organism.n.01", "wn:spiritual_being.n.01", "wn:imaginary_being.n.01")
# Where one of these acts, its people do: "the restaurant has stopped serving it".
PLACES = (LOCATION, "wn:structure.n.01", "wn:establishment.n.04")
# Below this chance, a word's concept is too often that of another of its senses.
LEAST_CONFIDENCE = 0.65
# What is left of a step's odds in a sentence of more tokens than these, by model-labelled text.
LENGTH_ODDS = {LONG_SENTENCE: 0.35, 14: 0.5}
PLACING = ("at", "in", "into", "on", "to")


class Abstraction(NamedTuple):
    role: str
    name: str
    score: float
    reason: str
    is_indefinite: bool
    is_plural: bool
    is_counted: bool  # whatever the corpus says of the concept's name


def best_abstraction(scene: Scene, graph: Graph, min_score: float) -> Abstraction | None:
    """The object's, or else the surest."""
    steps = [
        step
        for role, argument in scene.args.items()
        if scene.markers[role] not in CLAUSE_MARKERS
        and argument.head.tag_ != "PRP"
        and (step := abstraction(argument, graph)) is not None
        and step.score >= min_score
        and _tells_something(scene, argument)
        and not _is_set_phrase(scene, argument)
    ]
    if len(steps) > 1:
        steps.sort(key=lambda step: (scene.function(step.role) != OBJECT, -step.score))
    return steps[0] if steps else None


def abstraction(argument: Argument, graph: Graph) -> Abstraction | None:
    if argument.polarity != "upward":
        return None
    noun, is_pronoun = argument.head, argument.head != argument.mention
    choice = get_choice(noun)
    if choice is None or choice.level == 0 or choice.confidence < LEAST_CONFIDENCE:
        return None
    # A name's concept rests on its entity type, which is too often wrong.
    if (term := get_term(noun)) is None or not is_noun(term):
        return None
    spelled = choice.paths[0]
    path = read_path(spelled)
    concept, is_own = path[choice.level], choice.level in own_levels(spelled)
    score = graph.surest_step if is_own else graph.step_score(concept.id, term)
    score *= min(_sharpened(choice.confidence), learned_chance(spelled))
    if is_pronoun:
        score *= PRECISION["it"] * (argument.mention.lower_ in ("it", "they", "them"))
    if not score or concept.name == wording(term) or (concept.id == PERSON and not is_own):
        return None
    if any(concept.name in (word.lemma_, word.lower_) for word in (noun, *argument.span)):
        return None
    if not _is_literal(argument, spelled):
        return None
    length = len(argument.mention.sent)
    score = with_odds(score, next((f for n, f in LENGTH_ODDS.items() if length > n), 1))
    reason = f"'{wording(term)}' here falls under '{concept.name}' ({concept.id})"
    if learned_chance(spelled) < 1:
        reason += AS_LEARNED
    if is_pronoun:
        reason = f"'{argument.mention.text}' is '{noun.text}'; {reason}"
    return Abstraction(
        argument.role,
        concept.name,
        score,
        reason,
        any(map(_is_indefinite, noun.doc[argument.span.start : argument.mention.i])),
        # "measles" and "scissors" are listed as they stand, and each is one thing.
        noun.tag_ == "NNS" and not path[0].name.lower().endswith(noun.lower_),
        any(above.id in (PERSON, GROUP) for above in path[choice.level + 1 :]),
    )


def _sharpened(confidence: float) -> float:
    """Near senses that the sense model keeps apart mostly share what a reader calls them."""
    return confidence**2 / (confidence**2 + (1 - confidence) ** 2)


def _tells_something(scene: Scene, argument: Argument) -> bool:
    """Not "An animal is full of energy", nor "A professional said that" and all that was said."""
    verb, markers = scene.event.verb, scene.markers.values()
    if any(marker in CLAUSE_MARKERS for marker in markers):
        is_named = argument.head == argument.mention  # "told them" may be anyone
        return is_named and argument.role != scene.subject and verb not in CARRYING_VERBS
    # "says a tight supply of cattle" and "Crop Estimates Committee spokesman" are misread clauses.
    is_in_name = scene.verb.is_title and not scene.verb.is_sent_start
    if is_in_name or verb == "say":
        return False
    if argument.role != scene.subject:
        is_identity = verb == "be" and not scene.markers[argument.role]
        return not is_identity or argument.span[0].lower_ in ("a", "an")
    if verb == "be" or (verb in LIGHT_VERBS and len(markers) == 1):
        return False
    choice = get_choice(argument.head)
    paths = choice.paths[:1] if choice else ()
    return argument.role != "ARG0" or not any(passes(p, kind) for p in paths for kind in PLACES)


def _is_set_phrase(scene: Scene, argument: Argument) -> bool:
    """ "went to bed", "got in the bed" and "went skating" take no other noun."""
    noun, marker = argument.mention, scene.markers[argument.role]
    if marker in PLACING:
        is_bare = noun.tag_ == "NN" and not child(noun, "det", "poss")
        return is_bare or scene.lemma == "get"
    return scene.lemma in ("come", "go") and not marker and argument.role != scene.subject


def _is_literal(argument: Argument, path: str) -> bool:
    noun = argument.head
    before = noun.doc[
        argument.span.start if noun == argument.mention else noun.left_edge.i : noun.i
    ]
    if any(word.lower_ in PRIVATIVE or word.lower_ in OPEN_QUANTIFIERS for word in before):
        return False
    is_image = any(word.lower_ in MATERIALS and word.head == noun for word in before)
    if is_image and any(passes(path, being) for being in BEINGS):
        return False
    if noun.tag_ == "NN" and passes(path, ANIMAL) and any(w.lower_ in AMOUNTS for w in before):
        return False  # "some chicken" is no animal
    if passes(path, PERSON) and child(noun, "poss", "prep"):
        return False  # "her mother" is more to her than "a parent"
    # "tea or coffee" need not be either one, and "Tom and a dog met" needs both.
    return not argument.head.conjuncts


def _is_indefinite(word: Token) -> bool:
    return word.lower_ in ("a", "an", "some") or word.dep_ == "nummod"
