"""The term under which the taxonomy and the counts know a token."""

from collections.abc import Container
from unicodedata import normalize

from spacy.tokens import Token

from ..words import word_set
from .taxonomy import ENTITY_CONCEPTS

PERSONAL_PRONOUNS = word_set(
    """i me myself we us ourselves you yourself yourselves he him himself she her herself who
    whom someone somebody anyone anybody everyone everybody nobody"""
)
AMOUNT_LABELS = ("DATE", "TIME", "MONEY", "PERCENT", "QUANTITY")
LONGEST_TERM = 3


def term(token: Token, known: Container[str]) -> str | None:
    """None for a token that is no noun, name, amount or personal pronoun."""
    pos, label = token.pos_, token.ent_type_
    if pos == "PRON":
        return "PERSON:" if token.lower_ in PERSONAL_PRONOUNS and token.tag_ != "PRP$" else None
    if pos == "NUM":
        return f"{label}:" if label in AMOUNT_LABELS else None
    if pos == "NOUN":
        return _common_noun(token, known) or _name(token, known)
    if pos != "PROPN":
        return None
    # A capital alone does not make a name: "the Government", "the Prime Minister".
    is_titled = not label and any(word.dep_ == "det" for word in token.lefts)
    return (_common_noun(token, known) if is_titled else None) or _name(token, known)


def _common_noun(token: Token, known: Container[str]) -> str | None:
    """The longest listed term that ends here: "hot dog" before "dog"."""
    doc, text = token.doc, token.lower_
    forms = [token.lemma_.lower(), text, text.removesuffix("s")]
    if not text.isascii():  # WordNet writes "cafe"
        forms += [normalize("NFKD", form).encode("ascii", "ignore").decode() for form in forms]
    for start in range(max(token.left_edge.i, token.i - LONGEST_TERM + 1), token.i + 1):
        before = "".join(f"{doc[i].lower_}_" for i in range(start, token.i)).replace("_-_", "-")
        for form in forms:
            if before + form in known:
                return before + form
    return None


def _name(token: Token, known: Container[str]) -> str:
    label = token.ent_type_ if token.ent_type_ in ENTITY_CONCEPTS else ""
    start = token.i
    while label and token.doc[start].ent_iob_ == "I" and token.i - start < LONGEST_TERM:
        start -= 1
    words = [word.text.upper() for word in token.doc[start : token.i + 1]]
    name = "_".join(words[1:] if words[0] == "THE" else words)
    # A person rarely is the famous bearer of the name.
    is_listed = name in known and (label != "PERSON" or len(words) > 1)
    return f"{label}:{name if is_listed else ''}"
