"""The words of an argument, made fit to stand in a new sentence."""

from collections.abc import Mapping
from typing import NamedTuple

from spacy.tokens import Span, Token

from ..words import word_set
from .events import Argument
from .grammar import AUXILIARIES, SUBJECTS, is_plural
from .phrases import child, quoted, trimmed

OBJECT_CASE = {"I": "me", "he": "him", "she": "her", "we": "us", "they": "them"}
SUBJECT_CASE = {accusative: nominative for nominative, accusative in OBJECT_CASE.items()}
# With these, what holds of an event need not hold of a more general one.
LIMITERS = word_set("few fewer less little only exactly just any hardly under")
BOUNDS = (("at", "most"), ("up", "to"))
# Their verb agrees with what follows "of".
SHARES = word_set("cent couple dozen half handful lot majority number percent plenty rest third")
# A longer phrase sheds the clause that ends it, where the sentence is true without it.
LONG_PHRASE = 14
OPEN_ENDS = (" which", " whom", " whether", " because", " and", "--")


class Phrase(NamedTuple):
    text: str
    plural: bool = False

    @property
    def as_subject(self) -> str:
        return _in_case(self.text, SUBJECT_CASE)

    @property
    def as_object(self) -> str:
        return _in_case(self.text, OBJECT_CASE)


def _in_case(text: str, forms: Mapping[str, str]) -> str:
    first, _, rest = text.partition(" ")
    if first in forms and rest in ("all", "both", "each"):
        return f"{forms[first]} {rest}"
    others, joiner, last = text.rpartition(" and ")
    is_pronoun = not joiner or last in ("I", "me")  # "Tom and her" may be cut short
    return others + joiner + forms.get(last, last) if is_pronoun else text


def is_cut_short(text: str) -> bool:
    """It opens an aside, a quotation or a bracket that it does not close, or names a rival."""
    count = text.count
    is_unpaired = count('"') % 2 or count("“") != count("”") or count("(") != count(")")
    has_rejected = ", not " in text or " instead of " in text or " rather than " in text
    return bool(is_unpaired) or has_rejected or text.endswith(OPEN_ENDS)


def preposition(arg: Argument) -> Token | None:
    """Also the one in "back to school"."""
    root = arg.root
    if root.lower_ == "back" and (inner := child(root, "prep")) and inner.i == root.i + 1:
        return inner if inner.i < arg.span.end else None
    return root if root.pos_ == "ADP" else None


def _noun(arg: Argument) -> Token:
    root = arg.root
    return (child(preposition(arg) or root, "pobj") or root) if root.n_rights else root


def is_plain_phrase(arg: Argument) -> bool:
    noun = _noun(arg)
    if noun.tag_.startswith("W") or noun.lower_.startswith(("anyone", "anybody", "anything")):
        return False
    if not noun.n_lefts:
        return noun.lower_ not in LIMITERS or noun.pos_ == "PROPN"
    opening = noun.doc[noun.left_edge.i : noun.i + 1]
    for word in opening:
        is_limiter = word.lower_ in LIMITERS and word.pos_ != "PROPN"
        if is_limiter and not (word.i and word.nbor(-1).tag_ in ("DT", "POS", "PRP$")):
            return False
    return len(opening) < 3 or (opening[0].lower_, opening[1].lower_) not in BOUNDS


def noun_phrase(arg: Argument) -> Phrase:
    """Without its preposition."""
    doc, start, end = arg.span.doc, arg.span.start, arg.span.end
    noun = _noun(arg)
    if end - start == 1 and noun.tag_ == "PRP":
        return Phrase("I" if noun.lower_ == "i" else noun.lower_, is_plural(noun))
    if end - start == 1 and noun.tag_ == "NNP" and not noun.n_rights:
        return Phrase(noun.text, bool(_agrees_as_plural(noun)))
    start = max(start, noun.left_edge.i)
    # What follows a comma is an aside: "Bob, who was late,".
    asides = (
        word.left_edge for word in noun.rights if word.dep_ in ("relcl", "acl", "appos", "prep")
    )
    for edge in asides:
        if edge.tag_ in (",", "-LRB-") or doc[max(edge.i - 1, 0)].tag_ in (",", ":", "-LRB-"):
            has_more = any(word.dep_ in ("cc", "conj") for word in noun.rights)
            end = end if has_more else min(end, edge.i)
    if end - noun.i > 2 and not child(noun, "cc"):
        end = next((word.i for word in doc[noun.i + 1 : end] if _is_dash(word)), end)
    if (contrast := _contrast(noun)) is not None and contrast < end:
        return Phrase(quoted(doc[slice(*trimmed(doc, start, contrast))]), noun.tag_[-1:] == "S")
    if end - start > LONG_PHRASE and arg.polarity == "upward" and not child(noun, "cc"):
        clause = child(noun, "relcl", "acl")
        if clause is not None and clause.i > noun.i and child(noun, "det", "poss"):
            end = min(end, clause.left_edge.i)
    text = quoted(doc[slice(*trimmed(doc, start, max(end, start + 1)))])
    if noun.tag_ == "PRP" and text.lower() == noun.lower_:
        text = "I" if noun.lower_ == "i" else noun.lower_
    if text.startswith("$") and not child(noun, "cc"):
        return Phrase(text)
    if noun.pos_ == "PROPN" and (agreed := _agrees_as_plural(noun)) is not None:
        return Phrase(text, agreed)
    is_share = noun.lemma_ in SHARES or (noun.pos_ != "NOUN" and noun.tag_ != "CD")
    second = child(noun, "conj") if noun.n_rights else None
    if second is not None and text.startswith(("a ", "an ")) and not second.n_lefts:
        return Phrase(text, second.tag_ != "NN")  # "a poet and painter" is one
    if second is not None and " and " in text:
        return Phrase(text, True)
    counted = arg.mention if is_share else noun
    return Phrase(
        text, is_plural(noun) or (noun.lower_ not in ("each", "one") and is_plural(counted))
    )


def _contrast(noun: Token) -> int | None:
    """Where "but not the pasta" starts, which is no part of what took part."""
    joiner = child(noun, "cc") if noun.n_rights > 1 else None
    if joiner is None or joiner.i < noun.i or joiner.i + 1 == len(noun.doc):
        return None
    return joiner.i if joiner.lower_ in ("but", "and") and joiner.nbor().lower_ == "not" else None


def _agrees_as_plural(name: Token) -> bool | None:
    """A name's own verb tells its number better than its ending does."""
    if name.dep_ not in SUBJECTS:
        return None
    verb = child(name.head, *AUXILIARIES) or name.head
    if verb.tag_ == "VBZ" or verb.lower_ == "was":
        return False
    is_sure = verb.lower_ in ("are", "have", "were") or name.tag_ == "NNPS"
    return True if is_sure and (verb.tag_ == "VBP" or verb.lower_ == "were") else None


def _is_dash(word: Token) -> bool:
    """One that opens an aside, unlike that of "1984 – 85"."""
    return word.text in ("–", "—", "--") and word.tag_ == ":" and not word.nbor(-1).like_num


def report_parts(arg: Argument) -> list[Token]:
    """The parser may hang a long report on its verb in several pieces."""
    root, verb = arg.root, arg.root.head
    if root.dep_ != "ccomp":
        return []
    return [
        word for word in (verb.lefts if root.i < verb.i else verb.rights) if word.dep_ == "ccomp"
    ]


def is_quotation(span: Span) -> bool:
    doc = span.doc
    is_opened = any(word.is_quote for word in doc[max(span.start - 1, 0) : span.start + 1])
    is_closed = span.end + 1 < len(doc) and doc[span.end].text == "," and doc[span.end + 1].is_quote
    return is_opened or is_closed


def reported(arg: Argument) -> str:
    """Direct speech keeps its quotation marks, as its "I" and "now" are the speaker's."""
    doc, span = arg.span.doc, arg.span
    if len(parts := report_parts(arg)) > 1:
        span = doc[slice(*trimmed(doc, parts[0].left_edge.i, parts[-1].right_edge.i + 1))]
    if is_quotation(span):
        words = " ".join(span.text.split()).strip('"“”').rstrip(",.")
        return f'"{words}"'
    span = span[1:] if span[0].pos_ == "CCONJ" and len(span) > 1 else span
    has_that = span[0].lower_ == "that" and (span[0].dep_ == "mark" or span[0].tag_ == "IN")
    return quoted(span) if has_that else f"that {quoted(span)}"
