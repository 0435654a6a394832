"""What is known of a clause once the clauses above it have been read."""

from ..events import Status
from ..tree import Word
from .cues import Cues

ASSERTED: Status = "asserted"
NEGATED: Status = "negated"
UNCERTAIN: Status = "uncertain"


class Reading(Cues):
    status: Status = UNCERTAIN
    # What would be made of a plain statement that stood beside this clause.
    footing: Status = UNCERTAIN
    # The word that makes this someone's statement or belief; `voice` also counts the
    # clause's own attribution.
    outer_voice: Word | None = None
    voice: Word | None = None
    # What the governor implies of this clause, if it is a complement.
    signature = ""
    # The only voice is the writer's: "I think that".
    is_own_opinion = False
    # Part of a dream, a pretence, or what nobody said.
    is_imagined = False
    is_main = False
    is_quoted = False
    is_asked = False
    # Part of a claim, whether or not its source is named.
    is_reported = False
    # Kept for `polarity`, which fills them in when it is asked.
    operators: list[tuple[Word, int]] | None = None
    direction: float | None = None

    def __init__(self, word: Word, above: "Reading | None", *, is_trusted: bool = False) -> None:
        """A trusted reading takes every claim at its word, as if the writer had made it."""
        super().__init__(word, in_past=word.tag_ == "VBN" if above is None else above.is_past)
        self.above, self.is_trusted = above, is_trusted
        self.is_hedged |= self.is_hearsay and not is_trusted
        # The nearest clause that has a tense, if this one has none.
        self.host: Reading | None = None if above is None or self.is_finite else above.host or above

    @property
    def is_writers(self) -> bool:
        """Only in the writer's own words does what a clause takes for granted count as fact."""
        return not self.is_imagined and (self.voice is None or self.is_own_opinion)

    @property
    def is_first_person(self) -> bool:
        subject = self.subject or (self.host and self.host.subject)
        return isinstance(subject, Word) and subject.lower_ in ("i", "we")


def asserted_if(condition: object) -> Status:
    return ASSERTED if condition else UNCERTAIN
