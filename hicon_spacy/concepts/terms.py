"""A term stands for all that the pyramid needs to know of a word, and has the word's readings.

hot_dog             a listed noun
ORG:apple:apple     a name: its entity label, its key if listed, and its head noun if listed
~attack             an unlisted compound, by its head
+apixaban, +:apple  one of the user's own terms; with the colon, only as a name
"""

from .concept import PERSON
from .taxonomy import NAME, Readings, Taxonomy, normalised

OWN, COMPOUND = "+", "~"
ORGANIZATION, LOCATION = "wn:organization.n.01", "wn:location.n.01"
GROUP, ARTIFACT, EVENT = "wn:social_group.n.01", "wn:artifact.n.01", "wn:event.n.01"
MESSAGE, PERIOD, MEASURE = "wn:communication.n.02", "wn:time_period.n.01", "wn:measure.n.02"
LANDFORMS = ("wn:body_of_water.n.01", "wn:land.n.04", "wn:geological_formation.n.01")
# For each label: the concept of an unlisted name, then other classes that agree with the label.
ENTITY_CONCEPTS = {
    "PERSON": (PERSON, "wn:spiritual_being.n.01", "wn:imaginary_being.n.01"),
    "NORP": (PERSON, "wn:people.n.01", "wn:party.n.01", "wn:religion.n.02"),
    "ORG": (ORGANIZATION, GROUP),
    "GPE": ("wn:region.n.03", LOCATION, *LANDFORMS),
    "LOC": (LOCATION, *LANDFORMS, "wn:celestial_body.n.01"),
    "FAC": ("wn:structure.n.01", ARTIFACT, LOCATION),
    "PRODUCT": (ARTIFACT, "wn:software.n.01"),
    "EVENT": (EVENT, PERIOD),
    "WORK_OF_ART": ("wn:work.n.02", "wn:creation.n.02", MESSAGE),
    "LAW": ("wn:law.n.02", MESSAGE),
    "LANGUAGE": ("wn:language.n.01",),
    "DATE": (PERIOD, MEASURE),
    "TIME": (PERIOD, MEASURE),
    "MONEY": ("wn:money.n.01",),
    "PERCENT": ("wn:percentage.n.01",),
    "QUANTITY": (MEASURE,),
    "CARDINAL": ("wn:number.n.02",),
}
# What is left of a reading that its label speaks against.
DISAGREEMENT = 0.15
# A person who is named by one word is its listed bearer only from this chance up.
FAMOUS = 0.75
# Any name may have an unlisted bearer.
LEAST_UNLISTED = 0.05
# And a word with a capital may be a plain noun: "ate an Apple".
LEAST_NOUN = 0.25
# "Acme Bank" is a bank, rather than just an organization.
HEAD_NOUN = 3
# A blockchain is no chain.
COMPOUND_CHANCE = 0.6
UNKNOWN = "::"
# "it" has no readings until its antecedent lends them.
PRONOUN = ""


def name_term(label: str, name: str = "", noun: str = "") -> str:
    return f"{label}:{name}:{noun}"


def is_noun(term: str) -> bool:
    return ":" not in term or term.startswith(OWN)


def has_senses(term: str) -> bool:
    """Whether its readings are the senses of one noun, which the sense model can tell apart."""
    return term.startswith(UNKNOWN) or (is_noun(term) and not term.startswith((OWN, COMPOUND)))


def wording(term: str) -> str:
    """The words of a noun's term."""
    return term.lstrip(OWN + COMPOUND + NAME).replace("_", " ")


def readings(taxonomy: Taxonomy, term: str) -> Readings:
    """Each concept that the term may mean, with its chance out of context, likeliest first."""
    if term.startswith(OWN) and (own := taxonomy.own_terms.get(term[1:])):
        found = [(number, 1.0) for number in own]
    elif term.startswith(COMPOUND):
        found = _scaled(taxonomy.of_noun(term[1:]), COMPOUND_CHANCE)
        found.append((taxonomy.root, 1 - COMPOUND_CHANCE))
    elif is_noun(term):
        found = taxonomy.of_noun(term)
    else:
        found = _name_readings(taxonomy, *term.split(":"))
    return normalised(found) or [(taxonomy.root, 1.0)]


def _scaled(found: Readings, total: float) -> Readings:
    return [(number, total * chance) for number, chance in normalised(found)]


def _name_readings(taxonomy: Taxonomy, label: str, name: str, noun: str) -> Readings:
    kinds = taxonomy.known[ENTITY_CONCEPTS.get(label, ())]
    listed = taxonomy.of_name(name) if name else []
    if label == "PERSON" and "_" not in name:
        listed = [(n, p if p >= FAMOUS else p * DISAGREEMENT) for n, p in listed]
    unlisted = max(1 - sum(chance for _, chance in listed), LEAST_UNLISTED)
    of_noun = (
        _scaled(taxonomy.of_noun(noun), max(unlisted, LEAST_NOUN * (noun == name))) if noun else []
    )
    weights, agreeing = dict[int, float](), 0.0
    for found, factor in ((listed, 1), (of_noun, HEAD_NOUN if kinds else 1)):
        for number, chance in found:
            agrees = not kinds or not set(kinds).isdisjoint(taxonomy.path(number))
            weights[number] = weights.get(number, 0) + chance * (factor if agrees else DISAGREEMENT)
            agreeing += agrees * chance * factor
    if agreeing < unlisted and (kinds or not weights):
        fallback = kinds[0] if kinds else taxonomy.root
        weights[fallback] = weights.get(fallback, 0) + unlisted
    return list(weights.items())
