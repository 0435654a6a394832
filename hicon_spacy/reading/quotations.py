"""Which tokens are not the writer's own statement: those in quotations and questions."""

from .tree import Tree, Word

QUOTE_MARKS = "\"“”'‘`"


def quoted_or_asked(doc: Tree) -> list[bool]:
    marked = [False] * len(doc)
    opener: Word | None = None
    # Where a quotation was still open at a line's end. It goes on only if it is closed later.
    suspended: int | None = None
    for sentence, text in doc.sents:
        first, end = sentence[0].i, sentence[-1].i + 1
        if "?" in text:
            marked[first:end] = [True] * len(sentence)
        if opener is not None or any(mark in text for mark in QUOTE_MARKS):
            for token in sentence:
                if not _is_quote(token):
                    marked[token.i] |= opener is not None
                elif _opens(token):
                    opener, suspended = opener or token, None
                elif opener is not None:
                    opener = None if _is_double(token) == _is_double(opener) else opener
                elif _is_double(token) and not token.nbor(-min(token.i, 1)).like_num:  # 6" nail
                    start = first if suspended is None else suspended
                    marked[start : token.i], suspended = [True] * (token.i - start), None
        line_ends = sentence[-1].text.count("\n")
        if line_ends:
            suspended = None if line_ends > 1 else end if opener else suspended
            opener = None
    return marked


def _is_quote(token: Word) -> bool:
    if not token.is_quote or token.tag_ == "POS":
        return False
    is_last = token.i + 1 == len(token.doc)
    return _is_double(token) or is_last or not token.nbor().text[0].isdigit()  # the '90s


def _is_double(quote: Word) -> bool:
    return quote.text not in "'‘’`"


def _opens(quote: Word) -> bool:
    if quote.text in ("“", "‘", "``", "”", "’", "''"):
        return quote.text in ("“", "‘", "``")
    before = quote.doc[max(quote.i - 1, 0)]
    spaced = quote.i == 0 or bool(before.whitespace_) or before.is_space or before.text in "([{"
    return spaced and not quote.whitespace_
