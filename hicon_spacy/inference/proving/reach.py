"""Telling without a search that a clause has a participant which the other text cannot supply."""

from .narrowing import is_aside
from .network import Network
from .nodes import CLAUSE, THING, Link, Node
from .prepositions import MODIFIER
from .rewrites import Rewriter
from .terms import NOUN, PERSON_WORD, THING_WORD
from .things import GROUP_WORDS, PIECE_WORDS
from .traces import Traces

# A hypothesis may have these without a word of the premise for them.
UNSAID = (PERSON_WORD, THING_WORD, "longer", *GROUP_WORDS, *PIECE_WORDS)


def is_out_of_reach(goal: Node, premise: Network, rewriter: Rewriter) -> bool:
    """No clause of the premise can match the goal, or its affirmation if it is negated."""
    if goal.negation and not premise.is_affirmative:
        return False
    if goal.participants is None:
        goal.participants = _participants(goal)
    for thing, traces in goal.participants:
        if traces.meets(premise.passage.traces):
            continue
        if thing is goal.subject:
            return True
        if premise.fixed_words is None:
            premise.fixed_words = rewriter.fixed_words(premise.clauses)
        if thing.key not in premise.fixed_words and thing.word.lower_ not in premise.fixed_words:
            return True
    return False


def _participants(goal: Node) -> list[tuple[Node, Traces]]:
    """In a downward place there are none, since a hypothesis may add any there."""
    if goal.kind != CLAUSE or (-goal.direction if goal.negation else goal.direction) <= 0:
        return []
    things = (link.node for link in goal.links if _needs_its_noun(link))
    return [(thing, goal.passage.traces_of[thing.term]) for thing in things]


def _needs_its_noun(link: Link) -> bool:
    node = link.node
    is_noun = node.kind == THING and node.term.kind == NOUN and not node.referent
    return is_noun and node.key not in UNSAID and link.label != MODIFIER and not is_aside(link.word)
