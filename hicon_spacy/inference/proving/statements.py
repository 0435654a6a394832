"""One text in the form that each route to a verdict needs."""

from functools import cached_property

from ...words import one_line
from ..rephrasing.rephraser import Readings
from ..rephrasing.statement import read_statements
from .affirming import affirmed
from .nearness import Wanted, wanted_terms
from .network import Network
from .passage import Passage
from .spans import Stretches
from .verdict import Proof


class Statements:
    """Each form is made when it is first needed."""

    def __init__(self, passage: Passage) -> None:
        self.passage, self.spelled = passage, _spelled(passage.tree.text)
        self.sentences = [Stretches(passage, terms) for terms in passage.sentences]

    @cached_property
    def whole(self) -> Stretches:
        return Stretches(self.passage, self.passage.terms)

    @cached_property
    def unquoted(self) -> list[Stretches]:
        """Without the sentences that lie wholly inside a quotation."""
        reading = self.passage.statuses.reading
        return [s for s in self.sentences if not all(reading(t.word).is_quoted for t in s.terms)]

    @cached_property
    def denied(self) -> list[Stretches]:
        return [own for sentence in self.unquoted for own in affirmed(sentence)]

    @cached_property
    def listed(self) -> dict[str, Proof]:
        """By their words, the entailments that the Doc already has."""
        found = reversed(self.passage.doc._.entailments)
        return {_spelled(own.text): Proof(own.score, tuple(own.steps)) for own in found}

    @cached_property
    def readings(self) -> Readings:
        return read_statements(self.passage.doc)

    @cached_property
    def network(self) -> Network:
        return Network(self.passage)

    @cached_property
    def wanted(self) -> list[Wanted]:
        return wanted_terms(self.passage)

    def release(self) -> None:
        """Undo the cycles, so that all is freed at once. The collector would take far longer."""
        self.passage.tree.release()
        nodes = self.network.nodes if "network" in vars(self) else ()
        for part in (*nodes, self.passage, self):
            vars(part).clear()


def _spelled(sentence: str) -> str:
    return one_line(sentence).lower().rstrip(". ")
