"""All that the linker and the prover may ask of the graphs."""

from dataclasses import dataclass

from ..reading.frames import Scene
from .matching import Link, links_in
from .store import Graph, WordForms


@dataclass
class Knowledge:
    graph: Graph  # the pipeline's own

    def __post_init__(self) -> None:
        self.forms = WordForms(**self.graph.forms)
        self._idioms = set(self.graph.idioms)

    def is_idiom(self, scene: Scene) -> bool:
        verb = scene.event.verb
        return any(f"{verb} {arg.mention.lemma_}" in self._idioms for arg in scene.args.values())

    def links(self, scene: Scene) -> list[Link]:
        """What would follow if the event were asserted, best first."""
        return [] if self.is_idiom(scene) else links_in(self.graph, scene)
