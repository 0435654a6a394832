"""Predicates, spelled as words around their participants: "X be capital of Y", "Y be owned by X".

Words are lemmas, but for the participle of a passive. Tense, aspect and articles are left out.
"""

from spacy.tokens import Token

from ...reading.frames import CLAUSE_MARKERS, OBJECT, RECIPIENT, SUBJECT
from ...words import word_set
from ..store import Template

Pair = tuple[str, str]  # a premise and a hypothesis, in which a letter is the same participant
LETTERS = X, Y, Z = "X", "Y", "Z"
# Stands for a participant of the premise that the hypothesis leaves out.
DROPPED = "_"
UNSAID = word_set("a an the also already now then still just however thus therefore afterwards")
POINTERS = word_set("this that these those some my your his her its our their")
RESPELLED = {"n't": "not", "ca": "can", "wo": "will", "upon": "on", "towards": "toward"}


def spelled(token: Token) -> str:
    """Empty for a word that predicates leave out."""
    word, lemma = token.lower_, token.lemma_.lower()
    if word in UNSAID or (word in POINTERS and token.tag_ in ("DT", "PRP$")) or token.is_punct:
        return ""
    if lemma in ("be", "have", "do") and token.tag_.startswith("VB"):
        return "" if _is_helper(token) else lemma
    if token.tag_ in ("VBN", "VBD"):
        before = _beside(token, -1)
        if before is not None and before.lemma_.lower() == "be":
            return word
        return word if token.tag_ == "VBN" and token.dep_ in ("acl", "amod") else lemma
    return RESPELLED.get(word, word if token.tag_ in ("JJR", "JJS", "RBR", "MD") else lemma)


def _is_helper(verb: Token) -> bool:
    following = _beside(verb, 1)
    if following is None:
        return False
    tags = {"be": ("VBG",), "have": ("VBN", "VBD"), "do": ("VB",)}[verb.lemma_.lower()]
    return following.tag_ in tags and following.dep_ != "amod"


def _beside(token: Token, step: int) -> Token | None:
    """The nearest word on one side that is no adverb."""
    doc, i = token.doc, token.i + step
    while 0 <= i < len(doc) and doc[i].tag_ == "RB":
        i += step
    return doc[i] if 0 <= i < len(doc) else None


def spelled_templates(premise: Template, hypothesis: Template) -> Pair | None:
    """None if the hypothesis has a role that the premise lacks, or more than three."""
    roles = [role for _, role in premise.slots if any(role == r for _, r in hypothesis.slots)]
    if len(roles) != len(hypothesis.slots) or len(roles) > len(LETTERS):
        return None
    letters = dict(zip(roles, LETTERS, strict=False))
    return _spelled_template(premise, letters), _spelled_template(hypothesis, letters)


def _spelled_template(template: Template, letters: dict[str, str]) -> str:
    before, after = [], []
    for function, role in template.slots:
        letter = letters.get(role, DROPPED)
        if function == SUBJECT:
            before.append(letter)
        elif function in (OBJECT, RECIPIENT):
            after.append(letter)
        else:
            after += [function.strip("()") if function in CLAUSE_MARKERS else function, letter]
    return plain(" ".join([*before, template.lemma, *after]))


def plain(predicate: str) -> str:
    """A predicate as people write it, "X be the capital of Y", less its articles."""
    return " ".join(RESPELLED.get(w, w) for w in predicate.split() if w not in UNSAID)
