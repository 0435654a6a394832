"""Which white space ends a sentence, and which only stands between two words."""

import re

from spacy.tokens import Doc

# A line this much shorter than the next was ended by its writer, not by wrapping.
SHORT_LINE = 0.7
SENTENCE_END = re.compile(r"[a-z0-9]{4}[.!?][\"”’']?\s*$", re.IGNORECASE)


def space_tokens(doc: Doc) -> list[int]:
    return list(doc.to_array("IS_SPACE").nonzero()[0].tolist())


def ends_paragraph(space: str) -> bool:
    return space.count("\n") > 1


def hard_breaks(doc: Doc, spaces: list[int]) -> list[int]:
    """The white space after a paragraph, a heading or a finished line."""
    if not (breaks := [i for i in spaces if "\n" in doc[i].text]):
        return []
    starts, ends = doc.to_array(["IDX", "LENGTH"]).cumsum(axis=1).T.tolist()
    bounds, found = [-1, *breaks, len(doc)], []
    for before, i, after in zip(bounds, bounds[1:], bounds[2:], strict=False):
        if before + 1 == i or i + 1 == after:
            continue
        word = doc[i + 1].text
        length, next_length = ends[i - 1] - starts[before + 1], ends[after - 1] - starts[i + 1]
        is_ended = length + len(word) < SHORT_LINE * next_length or SENTENCE_END.search(
            "".join([doc[n].text_with_ws for n in range(max(before + 1, i - 3), i)])
        )
        if (is_ended and not word[0].islower()) or ends_paragraph(doc[i].text):
            found.append(i)
    return found


def soft_spaces(doc: Doc, spaces: list[int]) -> list[int]:
    """Line wraps and extra blanks before a word."""
    others, hard = {*spaces, len(doc)}, set(hard_breaks(doc, spaces))
    return [i for i in spaces if not (i + 1 in others or i in hard or ends_paragraph(doc[i].text))]
