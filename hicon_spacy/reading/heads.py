"""The word of a phrase that carries its concept."""

from ..words import word_set
from .phrases import child
from .pronouns.noun_classes import QUANTITY_NOUNS
from .tree import Node

# In "a lot of rice" and "two of the dogs", the word after "of" carries the concept.
QUANTITY_TAGS = ("CD", "DT", "JJ", "JJR", "JJS")
PARTITIVES = QUANTITY_NOUNS | word_set("amount bit kind piece portion series sort type variety")


def _of_object(noun: Node) -> Node | None:
    """ "soup", given "bowl" in "a bowl of soup"."""
    following = next((word for word in noun.rights if not word.is_space), None)
    return child(following, "pobj") if following is not None and following.lower_ == "of" else None


def concept_head(root: Node, last: int) -> Node:
    """Of the phrase under `root` that ends with token number `last`."""
    head = root
    while head.pos_ == "ADP" and (inner := child(head, "pobj", "prep")) and inner.i <= last:
        head = inner
    while head.tag_ in QUANTITY_TAGS or head.lemma_ in PARTITIVES:
        inner = _of_object(head)
        if inner is None or inner.i > last:
            break
        head = inner
    return head
