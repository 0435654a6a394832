"""Links between words that the taxonomy and WordNet lack."""

from itertools import combinations

from ...concepts.concept import PERSON
from ...reading.pronouns.first_names import FEMALE_NAMES, MALE_NAMES
from ...reading.pronouns.noun_classes import FEMALE_NOUNS, MALE_NOUNS
from .terms import PERSON_WORD

# Everyday links that a tree with one parent for each concept lacks.
_ALSO = {
    "child kid youngster": "male_child.n.01 female_child.n.01 girl.n.01 baby.n.01",
    "male": "man.n.01",
    "female lady": "woman.n.01",
    "human individual": "person.n.01",
    "fruit": "edible_fruit.n.01",
    "food": "foodstuff.n.02 edible_fruit.n.01 meat.n.01",
    "drink beverage": "alcohol.n.01",
    "place": "location.n.01 structure.n.01",
    "business company corporation firm": "business.n.01 company.n.01",
    "country nation": "country.n.02 state.n.04",
    "bank": "central_bank.n.01",
}
ALSO = {w: [f"wn:{i}" for i in ids.split()] for words, ids in _ALSO.items() for w in words.split()}
ALSO[PERSON_WORD] = [PERSON]
SEXES = (MALE_NOUNS, FEMALE_NOUNS)
GENDERS = {"he": MALE_NAMES | MALE_NOUNS, "she": FEMALE_NAMES | FEMALE_NOUNS}
# WordNet also lists these as words for adults.
YOUNG, ADULT = ("boy", "girl"), "wn:adult.n.01"
PEOPLE = (PERSON_WORD, "i", "we", "you")
OTHER_WORDS = {("never", "not"): 1.0, ("but", "and"): 1.0, ("must", "should"): 0.9}
OTHER_WORDS |= dict.fromkeys(combinations(("always", "usually", "often", "sometimes"), 2), 0.95)
OTHER_WORDS |= {("and", "but"): 0.9, ("may", "might"): 1.0, ("might", "may"): 1.0}
