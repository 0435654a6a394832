"""Roles and rolesets on PropBank. The pipeline gets each sentence as plain text."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import spacy
from spacy.language import Language
from spacy.scorer import PRFScore
from spacy.tokens import Doc
from spacy.util import minibatch

from ...components.annotations import CLAUSES, EVENTS, get_events
from ...reading.gold import gold_roles
from ...training.examples.propbank import gold_docs, keep_event_nouns, read_skeletons
from ...training.spellings import SPELLINGS

BATCH = 64


class Sentence(NamedTuple):
    """Predicates and roles go by character offsets into the text."""

    text: str
    verbs: dict[int, str]  # with their rolesets
    verb_roles: set[tuple[int, str, int, int]]
    noun_roles: set[tuple[int, str, int, int]]


def read_sentences(nlp: Language, treebank: Path, skeletons: Path) -> list[Sentence]:
    """Of PropBank's nouns, only those that the pipeline lists as naming events."""
    labeller: Any = nlp.get_pipe(EVENTS)
    docs = gold_docs(nlp, treebank, read_skeletons(skeletons))
    kept = (keep_event_nouns(doc, labeller.rolesets.inventory) for doc in docs)
    return [sentence for doc in kept for sentence in _sentences(doc)]


def role_scores(nlp: Language, sentences: list[Sentence]) -> dict[str, float]:
    """Bounds and label must match. Verbs are given; event nouns have to be found."""
    labeller: Any = nlp.get_pipe(EVENTS)
    later = nlp.pipe_names[nlp.pipe_names.index(EVENTS) :]
    verbs, nouns, rolesets = PRFScore(), PRFScore(), PRFScore()
    for batch in minibatch(sorted(sentences, key=lambda own: len(own.text)), BATCH):
        docs = list(nlp.pipe((own.text for own in batch), disable=later))
        given = [
            [t.i for t in doc if t.idx in own.verbs] for doc, own in zip(docs, batch, strict=True)
        ]
        labeller.set_annotations(docs, labeller.predict(docs, given))
        for doc, own in zip(docs, batch, strict=True):
            events = get_events(doc)
            found = {
                (event.predicate.idx, arg.role, arg.span.start_char, arg.span.end_char)
                for event in events
                for arg in event.args
            }
            of_verbs = {role for role in found if role[0] in own.verbs}
            verbs.score_set(of_verbs, own.verb_roles)
            nouns.score_set(found - of_verbs, own.noun_roles)
            # Auxiliaries, which are no events, have no roles.
            wanted = {role[0] for role in own.verb_roles}
            rolesets.score_set(
                {(e.predicate.idx, e.roleset) for e in events if e.predicate.idx in wanted},
                {(start, own.verbs[start]) for start in wanted},
            )
    return {
        "precision": verbs.precision,
        "recall": verbs.recall,
        "f1": verbs.fscore,
        "rolesets": rolesets.recall,
        "noun_precision": nouns.precision,
        "noun_recall": nouns.recall,
    }


def scores_without_clauses(nlp: Language, sentences: list[Sentence]) -> dict[str, float]:
    with nlp.select_pipes(disable=CLAUSES):
        return role_scores(nlp, sentences)


def respelled_scores(nlp: Language, sentences: list[Sentence]) -> dict[str, float]:
    """F1 on the same sentences in lower case, in capitals, wrapped, and so on."""
    return {
        name: role_scores(nlp, [own._replace(text=spell(own.text)) for own in sentences])["f1"]
        for name, spell in SPELLINGS.items()
    }


def _sentences(reference: Doc) -> Iterator[Sentence]:
    gold = gold_roles(reference)
    for span in reference.sents:
        origin, sentence = span.start_char, Sentence(span.text, {}, set(), set())
        for token in (token for token in span if token.i in gold):
            start, (is_noun, roleset, args) = token.idx - origin, gold[token.i]
            roles = sentence.noun_roles if is_noun else sentence.verb_roles
            roles.update(
                (start, s.label_, s.start_char - origin, s.end_char - origin) for s in args
            )
            if not is_noun:
                sentence.verbs[start] = roleset
        yield sentence


def hosted(host: str, source: Language) -> Language:
    nlp = spacy.load(host, exclude=["ner"])
    for name in (CLAUSES, EVENTS):
        nlp.add_pipe(name, source=source)
    return nlp
