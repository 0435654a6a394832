"""The extent of a phrase in the parse, and its words."""

from collections.abc import Iterable

from spacy.tokens import Doc

from ..network.forest import WORD_TAGS
from .tree import AnyToken, Node, Tree

OPENING = {"(": ")", "[": "]", "{": "}", "“": "”", '"': '"', "‘": "’", "'": "'"}
AMOUNTS = ("CARDINAL", "MONEY", "PERCENT", "QUANTITY")
CLOSING = {closer: opener for opener, closer in OPENING.items()}


def is_filler(token: AnyToken) -> bool:
    """Punctuation or white space. "%" and the possessive "'" are words."""
    return token.is_space or (token.is_punct and token.tag_ not in WORD_TAGS)


def trimmed(doc: Doc | Tree, start: int, end: int) -> tuple[int, int]:
    """Drop punctuation and white space at the edges, but leave no bracket or quote unpaired."""
    first, last = start, end
    while first < last - 1 and is_filler(doc[first]):
        first += 1
    while last > first + 1 and is_filler(doc[last - 1]):
        last -= 1
    first, last = balanced(doc, first, last - 1)
    return max(first, start), min(last + 1, end)


def balanced(doc: Doc | Tree, first: int, last: int) -> tuple[int, int]:
    """Take in a bracket or a quote next to these tokens, if its partner is among them."""
    before = doc[first - 1].text if first else ""
    after = doc[last + 1].text if last + 1 < len(doc) else ""
    if before not in OPENING and after not in CLOSING:
        return first, last
    inside = "".join(word.text for word in doc[first : last + 1] if is_filler(word))
    return first - _unpaired(inside, before), last + _unpaired(inside, CLOSING.get(after, ""))


def _unpaired(text: str, opener: str) -> bool:
    closer = OPENING.get(opener)
    if closer is None:
        return False
    return (
        text.count(opener) % 2 == 1
        if opener == closer
        else text.count(opener) != text.count(closer)
    )


def phrase(word: AnyToken, verb: AnyToken) -> tuple[int, int]:
    """The tokens of `word`'s phrase as `verb` sees it: without the branch that holds the verb."""
    start, end = word.left_edge.i, word.right_edge.i + 1
    if start <= verb.i < end:
        branch = verb
        while branch.head.i not in (word.i, branch.i):
            branch = branch.head
        if branch.head.i != word.i:  # crossing arcs: the verb is only surrounded
            branch = verb
        if verb.i > word.i:
            end = max(branch.left_edge.i, word.i + 1)
        else:
            start = min(branch.right_edge.i + 1, word.i)
    return trimmed(word.doc, start, end)


def child(token: Node, *labels: str) -> Node | None:
    for candidate in token.children:
        if candidate.dep_ in labels:
            return candidate
    return None


def quoted(tokens: Iterable[AnyToken]) -> str:
    """The tokens' words on one line, fit to stand anywhere in a new sentence."""
    parts, previous = [], None
    for token in tokens:
        if token.is_space:
            continue
        if previous is not None:
            adjacent = previous.i + 1 == token.i
            tight = not previous.whitespace_ if adjacent else token.tag_ in (",", ".", "POS")
            parts.append("" if tight else " ")
        parts.append(token.lower_ if _capital_by_position(token) else token.text)
        previous = token
    return "".join(parts)


def _capital_by_position(token: AnyToken) -> bool:
    if not token.is_title or token.pos_ == "PROPN" or token.text == "I":
        return False
    opener = token
    while not opener.is_sent_start and opener.i and is_filler(opener.nbor(-1)):
        opener = opener.nbor(-1)
    is_name = token.ent_iob_ == "B" and token.ent_type_ not in AMOUNTS
    return bool(opener.is_sent_start) and (token.pos_ in ("DET", "NUM") or not is_name)


def as_sentence(text: str, mark: str = ".") -> str:
    text = text[:1].upper() + text[1:]
    return text if text.rstrip("\"”'’").endswith((".", "!", "?")) else text + mark
