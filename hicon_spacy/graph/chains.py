"""Soft transitivity: two edges in a row are evidence for a third, and never proof of it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from ..concepts.concept import PERSON
from .nodes import Frame, Node, make_template
from .proposal import CHAIN, Candidate
from .store import ACCOMPANIES, EXCLUDES, KIND_OF, RESULT, SAME, read_template

LEAST_STEP = 0.4
# Of two relations in a row, the later one here holds of the whole path.
LOOSENESS = (SAME, KIND_OF, RESULT, ACCOMPANIES, EXCLUDES)


def add_chains(
    frames: Mapping[str, Frame], candidates: Sequence[Candidate], scores: Iterable[float], most: int
) -> list[Candidate]:
    """Sets `chain` on the candidates, and gives the `most` strongest new ones of each node."""
    good: dict[tuple[str, str], list[tuple[Candidate, float]]] = defaultdict(list)
    for candidate, score in zip(candidates, scores, strict=True):
        if score >= LEAST_STEP:
            good[candidate.frame, candidate.concept].append((candidate, float(score)))
    known = {candidate.key: candidate for candidate in candidates}
    found = []
    for (name, concept), firsts in good.items():
        frame, fresh = frames[name], dict[str, Candidate]()
        for first, first_score in firsts:
            if not first.target or first.relation == EXCLUDES:
                continue
            middle, ours = frames[first.target], dict(read_template(first.template).slots)
            roles = {role: ours[function] for function, role in middle.template.slots}
            path = _path_of(roles[middle.typed_role], frame, frame.nodes[concept])
            for second, second_score in good.get(
                (middle.name, middle.node_above(path).path[0]), ()
            ):
                if joined := _joined(first, second, roles):
                    own = known.get(joined.key) or fresh.setdefault(joined.key, joined)
                    own.chain = max(own.chain, round(first_score * second_score, 3))
        found += sorted(fresh.values(), key=lambda candidate: -candidate.chain)[:most]
    return found


def _path_of(role: str, frame: Frame, node: Node) -> list[str]:
    if role == frame.typed_role:
        return node.path
    return [PERSON] if node.is_of_people(role) else []


def _joined(first: Candidate, second: Candidate, roles: Mapping[str, str]) -> Candidate | None:
    lemma, slots = read_template(second.template)
    is_unsure = second.relation == EXCLUDES and first.relation == ACCOMPANIES
    if is_unsure or lemma == first.frame.partition("/")[0]:
        return None
    template = make_template(lemma, {function: roles[role] for function, role in slots})
    return Candidate(
        first.frame,
        first.concept,
        str(template),
        max(first.relation, second.relation, key=LOOSENESS.index),
        f"{first.reason}; {second.reason}",
        [CHAIN],
        second.target,
        types={**first.types, **{roles[role]: kind for role, kind in second.types.items()}},
    )
