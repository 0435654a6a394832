"""Gathering the candidate edges of each node, with the evidence for them."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from ..concepts.concept import PERSON, ROOT
from ..errors import HiconError
from ..reading.frames import OBJECT, RECIPIENT, SUBJECT, THAT
from .aggregate import fillers, word_forms
from .calibration import estimates
from .chains import add_chains
from .concept_steps import common_steps
from .counts import TermSelector
from .distribution import Distribution
from .inclusion import WEEDS, Inclusion
from .labels import Verdicts
from .nodes import ORDER, Frame, Node, make_template, read_frames
from .proposal import (
    ATOMIC,
    CHAIN,
    CONCEPTNET,
    DATIVE,
    FRAMENET,
    INCLUSION,
    MODEL,
    VERBNET,
    WORDNET,
    Candidate,
    Proposal,
)
from .sources.suggestion import Source, Suggestion
from .store import EXCLUDES, RESULT, Template
from .targets import Targets

LEAST_SUPPORT, DATIVE_SUPPORT = 0.1, 0.7
# How many candidates without a verdict a node takes from each source.
QUOTAS = {MODEL: 6, WORDNET: 3, VERBNET: 3, FRAMENET: 1, CONCEPTNET: 2, ATOMIC: 3, DATIVE: 1}
QUOTAS |= {INCLUSION: 1, CHAIN: 2}
COMMONSENSE = (CONCEPTNET, ATOMIC)
# These were written as sentences, so the corpus need not attest their wording.
WORDED = (MODEL, *COMMONSENSE)
# What they say this firmly of a concept makes it a type, with fewer events than others need.
FIRM_SUPPORT = 0.3
# What is said of a concept counts for less at a node above it.
UPWARD = 0.5


class Offer(NamedTuple):
    source: str
    template: Template
    suggestion: Suggestion


@dataclass
class Proposer:
    frames: Mapping[str, Frame]
    targets: Targets
    sources: Mapping[str, Source]
    suggested: Mapping[str, list[Suggestion]]  # model-labelled, by frame
    selector: TermSelector

    def candidates(self, frame: Frame) -> Iterator[Candidate]:
        offers = list(self._offers(frame))
        for node in frame.nodes.values():
            if node.examples:
                yield from self._of_node(frame, node, offers)

    def _offers(self, frame: Frame) -> Iterator[Offer]:
        premise = frame.template
        found = {MODEL: self.suggested.get(frame.name, []), DATIVE: list(self._dative(premise))}
        found |= {name: list(source.suggestions(premise)) for name, source in self.sources.items()}
        for source, suggestions in found.items():
            for own in sorted(suggestions, key=lambda suggestion: -suggestion.support):
                template: Template | None = make_template(own.lemma, own.roles)
                if source not in WORDED and not own.lemma.startswith("be "):
                    template = self.targets.attested(premise, own.lemma, own.roles)
                # That someone who said something "spoke" is true, and empty.
                is_empty = THAT in dict(premise.slots) and len(own.roles) == 1
                if template and template != premise and not (is_empty and " " not in own.lemma):
                    yield Offer(source, template, own)

    def _of_node(self, frame: Frame, node: Node, offers: list[Offer]) -> list[Candidate]:
        found: dict[Template, Candidate] = {}
        support: dict[tuple[Template, str], float] = defaultdict(float)
        for source, template, own in offers:
            types = dict(own.types)
            kind = types.pop(frame.typed_role, ROOT)
            if not (share := self._share(frame, node, kind)):
                continue
            if template in found and (own.relation == EXCLUDES) != (
                found[template].relation == EXCLUDES
            ):
                continue  # the sources disagree, and the first has its say
            support[template, source] += share * own.support
            if support[template, source] < LEAST_SUPPORT:
                continue
            if template not in found:
                target = self.targets.name(template.lemma, dict(template.slots))
                found[template] = Candidate(
                    frame.name, node.path[0], str(template), own.relation, own.reason, [], target
                )
                found[template].types = types
            candidate = found[template]
            candidate.is_specific |= kind not in (ROOT, PERSON)
            if source not in candidate.sources:
                candidate.sources.append(source)
                if candidate.sources[:-1] == [MODEL]:  # a lexicon's reason says more
                    candidate.reason = own.reason
            candidate.support = round(max(candidate.support, min(support[template, source], 1)), 3)
            candidate.clarity = round(max(candidate.clarity, own.clarity), 3)
        # "received it from her" adds nothing to "received it".
        return [own for template, own in found.items() if not _extends(template, found)]

    def _share(self, frame: Frame, node: Node, concept: str) -> float:
        """How far what is said of a concept is said of the node."""
        if concept in node.path:
            ceilings, nearer = self.selector.ceilings, node.path[: node.path.index(concept)]
            return float(concept not in ceilings or ceilings.isdisjoint(nearer))
        is_next_above = frame.node_above(self.selector.lineages[concept]) is node
        return UPWARD * (is_next_above and len(node.path) > 1)

    def _dative(self, premise: Template) -> Iterator[Suggestion]:
        """A verb that takes two objects mostly makes the first receive the second."""
        roles = dict(premise.slots)
        recipient = roles.get(RECIPIENT) or roles.get("to")
        twin = self.frames.get("/".join([premise.lemma, *sorted(roles.values())]))
        is_dative = twin is not None and (RECIPIENT, recipient) in twin.template.slots
        if is_dative and recipient and OBJECT in roles:
            mapped = {SUBJECT: recipient, OBJECT: roles[OBJECT]}
            reason = f"'{premise.lemma}' with a recipient passes the thing on"
            yield Suggestion("receive", mapped, RESULT, DATIVE_SUPPORT, 1.0, reason)


def propose(
    database: DuckDBPyConnection,
    selector: TermSelector,
    sources: Mapping[str, Source],
    verbs: Container[str],
    idioms: list[str],
    suggested: Mapping[str, list[Suggestion]],
    verdicts: Verdicts,
    least_count: int,
) -> Proposal:
    def named_types(frame: Frame) -> dict[str, int]:
        said = (s for name in COMMONSENSE for s in sources[name].suggestions(frame.template))
        kinds = (s.types.get(frame.typed_role, ROOT) for s in said if s.support >= FIRM_SUPPORT)
        return dict.fromkeys(kinds, max(least_count // 4, 1))

    frames = read_frames(database, selector, least_count, named_types)
    if not frames:
        raise HiconError(f"No verb frame occurs {least_count} times in the shards. Use more text.")
    targets = Targets(frames, lambda lemma: lemma.replace(" ", "_") in verbs)
    proposer = Proposer(frames, targets, sources, suggested, selector)
    distribution = Distribution(database, frames, selector, targets)
    offered = [candidate for frame in frames.values() for candidate in proposer.candidates(frame)]
    distribution.measure(offered)
    offered.sort(key=lambda c: -c.support * (c.of_words[WEEDS] + 0.2) * (c.clarity + 1))
    candidates = _within_quotas([*offered, *distribution.candidates(most=4)], verdicts)
    classes = Inclusion(database, frames, selector, lifted=True)
    distribution.measure_classes(classes, candidates)
    chained = add_chains(frames, candidates, estimates(frames, candidates, verdicts, {}), most=8)
    chained = _within_quotas(chained, verdicts)
    distribution.measure(chained)
    distribution.measure_classes(classes, chained)
    return Proposal.of(
        frames.values(),
        sorted(
            candidates + chained, key=lambda c: (-frames[c.frame].nodes[c.concept].count, c.key)
        ),
        common_steps(selector, fillers(database)),
        idioms,
        vars(word_forms(database)),
    )


def _within_quotas(ranked: Sequence[Candidate], verdicts: Verdicts) -> list[Candidate]:
    """Those with a verdict, and the first of each node and source."""
    kept: dict[str, Candidate] = {}
    taken: Counter[tuple[object, ...]] = Counter()
    for c in ranked:
        if (twin := kept.get(c.key)) is not None:
            twin.margin = c.margin
            twin.sources = list(dict.fromkeys([*twin.sources, *c.sources]))
            continue
        source = c.frame, c.concept, c.sources[0], c.is_specific and MODEL not in c.sources
        # One wording of each verb: "was in" or "was at", whichever takes these fillers.
        verb = (*source, c.claim.partition("/")[0])
        has_room = taken[source] < QUOTAS[c.sources[0]] and (MODEL in source or not taken[verb])
        if has_room or c.key in verdicts:
            kept[c.key] = c
            taken.update([source, verb])
    return list(kept.values())


def _extends(template: Template, others: Container[Template]) -> bool:
    shorter = Template(template.lemma, template.slots[:-1])
    return (
        shorter in others and OBJECT in dict(shorter.slots) and template.slots[-1][0] not in ORDER
    )
