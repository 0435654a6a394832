"""From the labels that the role head offers to events, in the form in which they are stored."""

from typing import NamedTuple

from ..records import Item, SentenceRecord, far_item
from .events import CORE_ROLES
from .heads import concept_head
from .phrases import balanced, child, phrase
from .pronouns.resolver import antecedents
from .status.cues import lemma_of
from .status.polarity import polarity
from .status.reader import StatusReader
from .tree import Tree, Word, end_char

LIGHT_VERB, LIGHT_VERB_NOUN = "ARGM-LVB", "ARGM-PRR"
NOUN_MODIFIERS = ("compound", "amod", "nmod")
# A role, and the token numbers of its phrase's root, first word and last word.
Offer = tuple[str, int, int, int]


class Predicate(NamedTuple):
    i: int
    is_noun: bool
    roleset: str
    offers: list[Offer]  # likeliest first


class Records(NamedTuple):
    events: list[SentenceRecord]
    antecedents: list[SentenceRecord]


def read_events(tree: Tree, predicates: list[Predicate], statuses: StatusReader) -> Records:
    records, referents = Records([], []), antecedents(tree)
    waiting, pronouns = predicates[::-1], sorted(referents, reverse=True)
    for words, text in tree.sents:
        origin, last, events = words[0].idx, words[-1].i, []
        links: list[Item] = []
        while waiting and waiting[-1].i <= last:
            if event := _event(tree, waiting.pop(), statuses, referents, origin):
                events.append(event)
        while pronouns and pronouns[-1] <= last:
            pronoun = tree[pronouns.pop()]
            noun = tree[referents[pronoun.i]]
            links.append([pronoun.idx - origin, far_item(noun.idx - origin, noun.text)])
        records.events.append((origin, text, events))
        records.antecedents.append((origin, text, links))
    return records


def _event(
    tree: Tree, predicate: Predicate, statuses: StatusReader, referents: dict[int, int], origin: int
) -> Item | None:
    word = tree[predicate.i]
    if not predicate.roleset and (predicate.is_noun or word.dep_ == "amod"):
        return None
    spans = choose_spans(word, predicate.offers)
    if predicate.is_noun and not any(role == LIGHT_VERB for role, *_ in spans):
        # In "he refused the offer", he did not offer.
        spans = [span for span in spans if word.left_edge.i <= span[1] <= word.right_edge.i]
    # A modifier alone names a kind, as in "capital punishment".
    if predicate.is_noun and not any(
        role in CORE_ROLES and tree[i].dep_ not in NOUN_MODIFIERS for role, i, _, _ in spans
    ):
        return None
    args = []
    for role, i, first, last in spans:
        root, referent = tree[i], None
        mention = concept_head(root, last)
        if mention.i in referents:
            noun = tree[referents[mention.i]]
            noun = concept_head(noun, noun.right_edge.i)
            referent = far_item(noun.idx - origin, noun.text)
        bounds = tree[first].idx - origin, end_char(tree[last]) - origin
        direction = polarity(statuses, word, root, mention)
        args.append([role, *bounds, root.idx - origin, mention.idx - origin, referent, direction])
    status, claimed, source = statuses.status(word), statuses.claimed(word), None
    if claimed and (claimant := statuses.claimant(word)):
        claimant = tree[referents.get(claimant.i, claimant.i)]
        start, end = phrase(claimant, word)
        words = tree.text[tree[start].idx : end_char(tree[end - 1])]
        source = far_item(tree[start].idx - origin, words)
    lemma = _lemma(word, predicate, spans)
    return [word.idx - origin, lemma, status, args, predicate.roleset or None, source, claimed]


def _lemma(word: Word, predicate: Predicate, spans: list[Offer]) -> str:
    """ "give up", "be full", and "acquire" for an acquisition."""
    if predicate.is_noun:
        return predicate.roleset.partition(".")[0].replace("_", " ")
    lemma = lemma_of(word)
    if lemma == "be":
        roots = (word.doc[i] for role, i, _, _ in spans if role == "ARG2")
        second = next((root for root in roots if root.dep_ == "acomp"), None)
    else:
        second = child(word, "prt")
    return f"{lemma} {second.lower_}" if second else lemma


def choose_spans(predicate: Word, offers: list[Offer]) -> list[Offer]:
    """Take the offers in turn, so that no spans overlap and no numbered role repeats."""
    tree, roles, roots = predicate.doc, set(), {predicate.i}
    if predicate.dep_ == "relcl" and any(w.left_edge.tag_ == "WP$" for w in predicate.lefts):
        roots.add(predicate.head.i)  # in "a man whose dog died", the man did not
    taken: list[Offer] = []
    for role, i, first, last in offers:
        if i in roots or (role in roles and role in CORE_ROLES):
            continue
        root = tree[i]
        if first == i and role != LIGHT_VERB_NOUN and root.tag_ in ("NN", "NNS"):
            # Only a light verb's noun goes without its article.
            first = i if root.left_edge.i <= predicate.i < i else root.left_edge.i
        for _, _, start, end in taken:
            if start <= i <= end:
                break
            first, last = (max(first, end + 1), last) if end < i else (first, min(last, start - 1))
        else:
            taken.append((role, i, *balanced(tree, first, last)))
            roles.add(role)
            roots.add(i)
    return sorted(taken, key=lambda span: span[1])
