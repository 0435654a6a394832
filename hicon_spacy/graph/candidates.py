"""Gathering the candidate edges of each node, with the evidence for them."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

import numpy as np
from spacy.util import minibatch

from ..concepts.concept import read_path
from ..errors import HiconError
from ..reading.frames import ADJECTIVE, CLAUSE_MARKERS, OBJECT, RECIPIENT, SUBJECT, THAT
from .aggregate import fillers, word_forms
from .concept_steps import common_steps
from .counts import TermSelector
from .inclusion import Matrix, inclusion, weights
from .labels import read_suggestions
from .nodes import ORDER, Frame, make_template, read_frames
from .proposal import DATIVE, INCLUSION, MODEL, VERBNET, WORDNET, Candidate, Proposal
from .shards import open_shards
from .store import ACCOMPANIES, RESULT, Template, read_template
from .verbnet_edges import VerbNet
from .wordnet_edges import Suggestion, VerbSenses

LEAST_SUPPORT, DATIVE_SUPPORT = 0.1, 0.7
# How many candidates a node takes from each source.
QUOTAS = {WORDNET: 3, VERBNET: 3, DATIVE: 1, MODEL: 3, INCLUSION: 2}
# Inclusion says little of a node with fewer distinct fillers than this.
LEAST_FILLERS = 12
# An edge from a lexicon also counts as found by inclusion from this Weeds precision up.
INCLUDED = 0.5
EMPTY_VERBS = ("be", "do")
UNATTESTED_COUNT = 100
NODES_AT_ONCE = 256
# A hypothesis must use a construction that makes up this share of its verb's events.
USUAL_SHARE = 0.04


Offer = tuple[Candidate, Frame | None]  # with the corpus's frame for its hypothesis


@dataclass
class Proposer:
    frames: dict[str, Frame]  # commonest first
    selector: TermSelector
    wordnet: VerbSenses
    verbnet: VerbNet
    suggested: Mapping[str, list[Suggestion]]
    rows: dict[tuple[str, str], int] = field(default_factory=dict)  # of each frame and function

    def __post_init__(self) -> None:
        self.by_shape: dict[tuple[str, frozenset[str]], Frame] = {}
        self.of_shape: dict[frozenset[str], list[Frame]] = defaultdict(list)
        slots: list[Mapping[str, int]] = []
        totals: Counter[str] = Counter()
        for frame in self.frames.values():
            totals[frame.template.lemma] += frame.count
        for frame in self.frames.values():
            shape = frozenset(dict(frame.template.slots))
            lemma = frame.template.lemma
            is_usual = frame.count >= USUAL_SHARE * totals[lemma] or lemma == "be"
            is_target = is_usual and lemma.replace(" ", "_") in self.wordnet.senses
            if is_target and self.by_shape.setdefault((lemma, shape), frame) is frame:
                self.of_shape[shape].append(frame)
            for function, role in frame.template.slots:
                self.rows[frame.name, function] = len(slots)
                slots.append(frame.fillers.get(role, {}))
        self.weighted, self.terms = weights(slots)

    def candidates(self) -> list[Candidate]:
        lexical = {name: self._lexical(frame) for name, frame in self.frames.items()}
        typed: dict[str, list[Frame]] = defaultdict(list)
        for frame in self.frames.values():
            for node in frame.nodes.values():
                if node.examples:
                    typed[node.concept].append(frame)
        columns = self._columns()
        found: list[Candidate] = []
        for concept, frames in typed.items():
            # Typed inclusion: two slots are compared on the fillers of this concept alone.
            weighted = self.weighted[:, columns[concept]]
            for batch in minibatch(frames, NODES_AT_ONCE):
                rows = [
                    self.rows[frame.name, _function(frame.template, frame.typed_role)]
                    for frame in batch
                ]
                for frame, row, weeds, binc in zip(
                    batch, rows, *inclusion(weighted, rows), strict=True
                ):
                    offered = lexical[frame.name]
                    if weighted.indptr[row + 1] - weighted.indptr[row] >= LEAST_FILLERS:
                        offered = [*offered, *self._similar(frame, binc)]
                    found += self._best(frame, concept, offered, weeds, binc)
        return sorted(found, key=lambda c: (-self.frames[c.frame].nodes[c.concept].count, c.key))

    def _columns(self) -> dict[str, list[int]]:
        """The terms that may fall under each concept."""
        columns = defaultdict(list)
        for column, term in enumerate(self.terms):
            readings = zip(*self.selector.listed[term], strict=True)
            likely = (read_path(path) for path, chance in readings if chance >= LEAST_SUPPORT)
            for concept_id in {concept.id for path in likely for concept in path}:
                columns[concept_id].append(column)
        return columns

    def _lexical(self, frame: Frame) -> list[Offer]:
        premise = frame.template
        found: dict[str, Offer] = {}
        sources: dict[str, Iterable[Suggestion]] = {
            VERBNET: self.verbnet.suggestions(premise, self.wordnet),
            WORDNET: self.wordnet.suggestions(premise),
            DATIVE: self._dative(premise),
            MODEL: self.suggested.get(frame.name, []),
        }
        for source, suggestions in sources.items():
            support: dict[str, float] = defaultdict(float)
            for suggestion in sorted(suggestions, key=lambda suggestion: -suggestion.support):
                if source == MODEL:  # its wording is its own, and need not be in the corpus
                    target = self.by_shape.get((suggestion.lemma, frozenset(suggestion.roles)))
                    worded = make_template(suggestion.lemma, suggestion.roles)
                elif attested := self._attested(premise, suggestion):
                    worded, target = attested
                else:
                    continue
                template, count = str(worded), target.count if target else UNATTESTED_COUNT
                fresh = Candidate(
                    frame.name, template, suggestion.relation, suggestion.reason, [], count
                )
                candidate, _ = found.setdefault(template, (fresh, target))
                support[template] += suggestion.support
                candidate.support = max(candidate.support, min(support[template], 1.0))
                candidate.clarity = max(candidate.clarity, suggestion.clarity)
                if source not in candidate.sources and support[template] >= LEAST_SUPPORT:
                    candidate.sources.append(source)
        offers = {template: offer for template, offer in found.items() if offer[0].sources}
        # "received it from her" adds nothing to "received it".
        kept = (template for template in offers if not _extends(template, offers))
        # That someone who said something "spoke" is true, and empty.
        is_report = THAT in dict(premise.slots)
        return [offers[t] for t in kept if not (is_report and t.count("/") == 1 and " " not in t)]

    def _dative(self, premise: Template) -> Iterator[Suggestion]:
        """A verb that takes two objects mostly makes the first receive the second."""
        roles = dict(premise.slots)
        recipient = roles.get(RECIPIENT) or roles.get("to")
        twin = self.frames.get("/".join([premise.lemma, *sorted(roles.values())]))
        is_dative = twin is not None and (RECIPIENT, recipient) in twin.template.slots
        if is_dative and recipient and OBJECT in roles and premise.lemma not in self.verbnet.unreal:
            mapped = {SUBJECT: recipient, OBJECT: roles[OBJECT]}
            reason = f"'{premise.lemma}' with a recipient passes the thing on"
            yield Suggestion("receive", mapped, RESULT, DATIVE_SUPPORT, 1.0, reason)

    def _attested(self, premise: Template, suggestion: Suggestion) -> tuple[Template, Frame] | None:
        """The fullest wording of the suggestion that the corpus uses."""
        lemma, roles = suggestion.lemma, suggestion.roles
        if lemma in EMPTY_VERBS and roles.keys() <= ORDER.keys() - {ADJECTIVE}:
            return None
        clauses = {slot for slot in premise.slots if slot[0] in CLAUSE_MARKERS}
        for slot in roles.items():
            if (
                slot[0] in CLAUSE_MARKERS or slot[1] in dict(clauses).values()
            ) and slot not in clauses:
                return None  # a clause cannot stand for a thing, nor a thing for a clause
        wordings = [(lemma, roles)]
        verb, _, preposition = lemma.rpartition(" ")
        if verb and OBJECT in roles:
            wordings.append(
                (verb, {preposition if f == OBJECT else f: r for f, r in roles.items()})
            )
        if RECIPIENT in roles:
            wordings.append((lemma, {"to" if f == RECIPIENT else f: r for f, r in roles.items()}))
        if OBJECT in roles and not verb:
            wordings.append((lemma, {f: r for f, r in roles.items() if f in ORDER}))
        for lemma, roles in wordings:
            if target := self.by_shape.get((lemma, frozenset(roles))):
                return make_template(lemma, roles), target
        return None

    def _similar(self, frame: Frame, binc: Matrix) -> Iterator[Offer]:
        """Commoner frames of the same shape that share the most fillers."""
        premise, function = frame.template, _function(frame.template, frame.typed_role)
        excluded = {
            premise.lemma,
            premise.lemma.split()[0],
            *EMPTY_VERBS,
            *self.wordnet.antonyms(premise.lemma),
        }
        targets = [
            target
            for target in self.of_shape[frozenset(dict(premise.slots))]
            if target.count > frame.count and target.template.lemma not in excluded
        ]
        scores = binc[[self.rows[target.name, function] for target in targets]]
        for place in np.argsort(-scores, kind="stable")[: QUOTAS[INCLUSION]]:
            target = targets[place]
            lemma = target.template.lemma
            reason = f"in the corpus, what fills '{premise.lemma}' also fills '{lemma}'"
            template = str(premise._replace(lemma=lemma))
            yield (
                Candidate(frame.name, template, ACCOMPANIES, reason, [INCLUSION], target.count),
                target,
            )

    def _best(
        self,
        frame: Frame,
        concept: str,
        offered: list[Offer],
        weeds: Matrix,
        binc: Matrix,
    ) -> list[Candidate]:
        typed: dict[str, Candidate] = {}
        for candidate, target in offered:
            measured = replace(candidate, concept=concept)
            if target:
                row = self.rows[
                    target.name, _function(read_template(candidate.template), frame.typed_role)
                ]
                measured.weeds, measured.binc = float(weeds[row]), float(binc[row])
            own = typed.setdefault(candidate.template, measured)
            if own is not measured or own.weeds >= INCLUDED:
                own.sources = list(dict.fromkeys([*own.sources, INCLUSION]))
        ranked = sorted(
            typed.values(), key=lambda c: -c.support * (c.weeds + 0.2) * (c.clarity + 1)
        )
        # One wording of each verb: "was in" or "was at", whichever takes these fillers.
        best = {c.template.partition("/")[0]: c for c in reversed(ranked)}
        ranked = [
            c for c in ranked if best[c.template.partition("/")[0]] is c or MODEL in c.sources
        ]
        main = {c.template: MODEL if MODEL in c.sources else c.sources[0] for c in ranked}
        quotas = (
            [c for c in ranked if main[c.template] == source][:n] for source, n in QUOTAS.items()
        )
        return list(chain.from_iterable(quotas))


def propose(
    shards: Path,
    selector: TermSelector,
    wordnet: Path,
    verbnet: Path,
    suggestions: Path,
    least_count: int,
) -> Proposal:
    database, senses = open_shards(shards), VerbSenses(wordnet)
    frames = read_frames(database, selector, least_count)
    if not frames:
        raise HiconError(f"{shards}: no verb frame occurs {least_count} times. Use more text.")
    candidates = Proposer(
        frames, selector, senses, VerbNet(verbnet), read_suggestions(suggestions)
    ).candidates()
    return Proposal(
        frames={name: (str(frame.template), frame.typed_role) for name, frame in frames.items()},
        examples={
            name: {c: node.examples for c, node in frame.nodes.items()}
            for name, frame in frames.items()
        },
        candidates=[vars(candidate) for candidate in candidates],
        steps=common_steps(selector, fillers(database)),
        idioms=senses.idioms(selector.taxonomy),
        forms=vars(word_forms(database)),
    )


def _extends(template: str, others: Container[str]) -> bool:
    shorter, _, last = template.rpartition("/")
    return shorter in others and f"/{OBJECT}=" in shorter and last.partition("=")[0] not in ORDER


def _function(template: Template, role: str) -> str:
    """Where the role stands in the template; the subject's place if it is left out."""
    return next((function for function, own in template.slots if own == role), SUBJECT)
