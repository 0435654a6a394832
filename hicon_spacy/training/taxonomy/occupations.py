"""Reading a person's occupation from Wikidata's description of them."""

import re
from collections.abc import Iterable

from ...concepts.concept import PERSON
from ...concepts.taxonomy import Taxonomy, fold, normalised
from ...concepts.wikidata.item import Item
from ...concepts.wikidata.joining import PREFIX

# In "American singer and actor from Ohio", what comes before "from", in two parts.
AFTER_HEAD = re.compile(r"[(;]|\b(?:of|in|from|who|at|for|to|by|with|born|known|during|on)\b")
CONJUNCTION = re.compile(r",|/|&|\band\b")
NO_OCCUPATION = {
    f"wn:{word}.n.01" for word in ("relative", "spouse", "juvenile", "woman", "member")
}
LEAST_SHARE = 0.5


class Occupations:
    def __init__(self, items: Iterable[Item], taxonomy: Taxonomy) -> None:
        self.taxonomy = taxonomy
        numbers = ((item.label, taxonomy.number(PREFIX + item.id)) for item in items)
        self._linked = {
            fold(label): number
            for label, number in numbers
            if number is not None and label.islower() and self._is_occupation(number)
        }

    def __call__(self, description: str) -> str:
        """The id of the first kind of person that is clearly named."""
        for phrase in CONJUNCTION.split(AFTER_HEAD.split(description)[0]):
            words = fold(phrase).split("_")
            # "American" and "German" are nouns too.
            if phrase.strip().rpartition(" ")[2].istitle() and self.taxonomy.has_name(words[-1]):
                continue
            for start in range(len(words)):
                if (number := self._meaning("_".join(words[start:]))) is not None:
                    return self.taxonomy.id(number)
        return PERSON

    def _meaning(self, key: str) -> int | None:
        """A "minister" may preach or govern, so only a link can choose between people."""
        if key in self._linked:
            return self._linked[key]
        senses = normalised(self.taxonomy.of_noun(key))
        people = [(number, share) for number, share in senses if self._is_occupation(number)]
        return people[0][0] if len(people) == 1 and people[0][1] >= LEAST_SHARE else None

    def _is_occupation(self, number: int) -> bool:
        above = set(map(self.taxonomy.id, self.taxonomy.path(number)))
        return PERSON in above and above.isdisjoint(NO_OCCUPATION)
