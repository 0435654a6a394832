"""Verbs that say little, verbs of saying, and verbs that say much the same."""

from ..reading.status.verb_words import CLAIM_VERBS, STATIVE_VERBS
from ..words import word_set

# They mean something only together with a word that follows them.
LIGHT_VERBS = word_set(
    """act affect be become cause change come deal do exist experience feel get give go happen have
    involve make move occur put take use"""
)
# These also change their sense with a preposition or an adverb: "got home", "fell behind".
SHIFTING_VERBS = LIGHT_VERBS | word_set(
    "break bring call carry cut fall grow hold keep lay leave look pass run see set stay turn work"
)
SAYING_VERBS = word_set(
    """announce answer ask assert claim comment communicate declare exclaim express inform inquire
    insist mention remark reply report respond say speak state talk tell utter"""
)
# What they say is said by the verb that they govern: "managed to sell it".
CARRYING_VERBS = word_set("begin continue get happen keep manage proceed start") | {
    "end up",
    "go on",
    "wind up",
}
STATE_VERBS = STATIVE_VERBS | word_set("dislike exist feel hate lack owe possess")
# They have no end to reach: who "is sitting" has sat, and is seated.
STEADY_VERBS = word_set(
    """attend block carry chase cough cry dance date enjoy expect face feel guard have hold hope
    hug hurt laugh lean lie listen live look manage play rain read rent rest ride search shiver shop
    sing sit sleep smile stand stare stay struggle study suffer sweat swim talk teach touch use
    visit wait watch wear work worry"""
)
# They hold before an event, and while it lasts.
MOTIVES = word_set("hope intend need want wish")
# The clearest of each family comes first. Thesauri miss most of these pairs.
_FAMILIES = (
    "receive, acquire, obtain, gain, get, take, have",
    "give, provide, supply, offer",
    "want, wish, plan, intend, aim, choose",
    "own, possess, have, get",
    "arrive, reach, enter, visit, go, come, get, move, travel, be",
    "leave, go away, depart, be gone, be away, go",
    "die, be dead, pass away, perish, be lifeless",
    "like, enjoy, love, be fond, be happy",
    "know, be aware, learn, find out, realize",
    "be happy, feel happy, be pleased, be glad, feel good",
    "be unhappy, be sad, be upset, feel bad",
    "be angry, be annoyed, be upset",
    "end, stop, be over, finish",
    "make, create, produce",
    "be, become, get",
    "be linked, be connected, be related",
    "hear, listen",
    "need, require",
    "see, notice, look, watch",
    "be awake, wake up, stop sleeping",
    "be unconscious, lose consciousness",
)
CONVERSES = ({"own", "belong"}, {"have", "belong"}, {"see", "visible"}, {"need", "necessary"})
# By lemma: its place in each of its families.
FAMILIES: dict[str, dict[int, int]] = {}
for _number, _family in enumerate(_FAMILIES):
    for _place, _lemma in enumerate(_family.split(", ")):
        FAMILIES.setdefault(_lemma, {})[_number] = _place


def is_state(lemma: str) -> bool:
    return lemma.partition(" ")[0] in STATE_VERBS


def is_saying(lemma: str, *, has_clause: bool) -> bool:
    """ "added that it rained" is, and "added salt" is not."""
    return lemma in SAYING_VERBS or (has_clause and lemma in CLAIM_VERBS)
