"""What the words in a user's file mean in the pyramid."""

from ..words import singulars, with_s
from .taxonomy import NAME, Taxonomy, fold, normalised

# "CAN" is not "can".
LONGEST_ACRONYM = 3
# A word keeps its usual meaning if it is under one of this many classes, from its new parent up.
NEAR_CLASSES = 2


def meanings(taxonomy: Taxonomy, word: str) -> list[int]:
    """The concepts that an id, one of the user's terms, a noun or a name means, likeliest first."""
    if (number := taxonomy.number(word)) is not None:
        return [number]
    for key in word_keys(word):
        nouns, names = normalised(taxonomy.of_noun(key)), normalised(taxonomy.of_name(key))
        if (
            found := taxonomy.own_terms.get(key)
            or taxonomy.own_terms.get(NAME + key)
            or [number for number, _ in nouns + names]
        ):
            return list(dict.fromkeys(found))
    return []


def is_known(taxonomy: Taxonomy, word: str) -> bool:
    """In either number: "scissor" is no new word."""
    return any(meanings(taxonomy, form) for form in (word, with_s(fold(word))))


def word_keys(word: str) -> list[str]:
    """As it is written, then as a plural: classes are often named in the plural."""
    return [fold(word), *singulars(fold(word))]


def as_noun(taxonomy: Taxonomy, name: str) -> str:
    """Thesauri write "Anticoagulants", but the concept is "anticoagulant"."""
    is_listed = fold(name.rpartition(" ")[2]) in taxonomy
    forms = () if is_listed else singulars(name)
    name = next((form for form in forms if fold(form.rpartition(" ")[2]) in taxonomy), name)
    is_plain = name in (name.title(), name.capitalize()) and not taxonomy.has_name(fold(name))
    return name.lower() if is_plain and fold(name) in taxonomy else name


def usual_sense(taxonomy: Taxonomy, word: str) -> int | None:
    """Of a common noun that the pyramid lists."""
    listed = next(filter(None, map(taxonomy.of_noun, word_keys(word))), None)
    return normalised(listed)[0][0] if listed else None


def is_name(taxonomy: Taxonomy, word: str, join: int, top_label: str) -> bool:
    """Whether capitals matter, as for "Apple" under "customer" but not for "Dog" under "Pet".

    The word's path meets the pyramid at `join`, and its last label before that is `top_label`.
    """
    if word.islower() or usual_sense(taxonomy, word) is None:
        return word.isupper() and len(word) <= LONGEST_ACRONYM
    if join == taxonomy.root:  # only the look of the other labels can tell
        return word.isupper() or top_label.islower()
    near = [number for number in taxonomy.path(join) if taxonomy.is_everyday[number]]
    senses = (number for key in word_keys(word) for number, _ in taxonomy.of_noun(key))
    return set(near[:NEAR_CLASSES]).isdisjoint(n for own in senses for n in taxonomy.path(own))
