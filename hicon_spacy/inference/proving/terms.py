"""The words of a text as the prover compares them: no punctuation, and a set phrase as one."""

from dataclasses import dataclass, field

from ...reading.phrases import is_filler
from ...reading.status.cues import lemma_of
from ...reading.tree import Tree, Word
from ...words import word_set
from .amounts import ANY, DEFINITE, EVERY, NONE, NOT_ALL, SOME, Amount, read_amount
from .prepositions import COMPOUND_PREPOSITIONS

NOUN, VERB, ADJ, ADV, PREPOSITION, PRONOUN, AMOUNT, OTHER = (
    "NOUN", "VERB", "ADJ", "ADV", "ADP", "PRON", "amount", "other",
)  # fmt: skip
CONTENT = (NOUN, VERB, ADJ, ADV)
KINDS = {"NN": NOUN, "VB": VERB, "JJ": ADJ, "RB": ADV, "IN": PREPOSITION, "RP": PREPOSITION}
FORMS = {"VBZ": "present", "VBP": "present", "VBD": "past", "VBN": "past", "VBG": "ing"}
FORMS |= dict.fromkeys(("NNS", "NNPS"), "plural")
_PRONOUNS = "i me my mine, we us our ours, you your yours, he him his, she her hers, it its"
PRONOUNS = {
    form: forms.split()[0]
    for forms in (*_PRONOUNS.split(", "), "they them their theirs")
    for form in forms.split()
}
SPELLINGS = {
    "ca": "can", "wo": "will", "'ll": "will", "’ll": "will", "shall": "will", "n't": "not",
    "n’t": "not", "nt": "not", "who": "that", "whom": "that", "which": "that", "&": "and",
    "%": "percent", "whilst": "while", "though": "although", "till": "until",
}  # fmt: skip
# "nobody" is read as "no person".
PERSON_WORD, THING_WORD = "person", "thing"
_AMOUNTS = {"some": SOME, "any": Amount(ANY), "every": EVERY, "no": NONE}
_ENDS = {"one": PERSON_WORD, "body": PERSON_WORD, "thing": THING_WORD}
INDEFINITES = {a + b: (amount, _ENDS[b]) for a, amount in _AMOUNTS.items() for b in _ENDS}
INDEFINITES |= {f"notevery{end}": (Amount(NOT_ALL, 0), key) for end, key in _ENDS.items()}
TWO_WORDS = {"noone", *(own for own in INDEFINITES if own.startswith("notevery"))}
# An ex-nurse is no nurse.
PREFIXES = word_set("anti ex non pseudo quasi semi un vice")
NOT_A_DETERMINER = word_set("IN WDT RB RBS UH")
MAX_PREMODIFIERS = 8


@dataclass(eq=False, slots=True)
class Term:
    word: Word  # for an amount, the first of its words
    text: str
    key: str
    kind: str
    form: str = ""
    amount: Amount | None = None
    noun: Word | None = None  # the one that an amount counts
    words: list[Word] = field(default_factory=list)

    @property
    def is_name(self) -> bool:
        return self.word.pos_ == "PROPN"


def read_terms(tree: Tree) -> list[Term]:
    words = [word for word in tree if _is_word(word)]
    lowers = [word.lower_ for word in words]
    terms: list[Term] = []
    start = 0
    while start < len(words):
        found, start = _next_terms(words, lowers, start)
        terms += found
    return terms


def _is_word(word: Word) -> bool:
    is_hyphen = word.text == "-" and word.i > 0 and not word.nbor(-1).whitespace_
    return word.text == "?" or not (is_filler(word) or is_hyphen)


def _next_terms(words: list[Word], lowers: list[str], start: int) -> tuple[list[Term], int]:
    word, lower = words[start], lowers[start]
    if lower in PREFIXES and start + 1 < len(words) and word.nbor().text == "-":
        own, key = words[start : start + 2], "-".join(lowers[start : start + 2])
        return [Term(own[1], key, key, OTHER, words=own)], start + 2
    size = 2 if "".join(lowers[start : start + 2]) in TWO_WORDS - {lower} else 1
    if indefinite := INDEFINITES.get("".join(lowers[start : start + size])):
        own, (amount, key) = words[start : start + size], indefinite
        noun, text = own[-1], _text(own)
        counted = Term(word, text, lower, AMOUNT, amount=amount, noun=noun, words=own[:-1])
        return [counted, Term(noun, text, key, NOUN, words=own[-1:])], start + size
    for size in (4, 3, 2):
        if (phrase := " ".join(lowers[start : start + size])) in COMPOUND_PREPOSITIONS:
            own = words[start : start + size]
            return [Term(word, phrase, phrase, PREPOSITION, words=own)], start + len(own)
    is_other = lower in ("that", "most", "much", "no", "all") and word.tag_ in NOT_A_DETERMINER
    if not is_other and (found := read_amount(lowers, start)):
        own = words[start : found[1]]
        text, counted_noun = _text(own), _counted_noun(own[-1])
        term = Term(word, text, text.lower(), AMOUNT, "", found[0], counted_noun, own)
        return [term], found[1]
    if word.tag_ == "PRP$" and (start == 0 or lowers[start - 1] not in ("of", "all", "both")):
        article = Term(word, word.text, "the", AMOUNT, amount=DEFINITE, noun=word.head)
        return [article, _term(word)], start + 1
    return [_term(word)], start + 1


def _text(words: list[Word]) -> str:
    return " ".join(word.text for word in words)


def _term(word: Word) -> Term:
    lower, kind = word.lower_, KINDS.get(word.tag_[:2], OTHER)
    if lower in PRONOUNS and word.tag_[:3] == "PRP":
        key, kind = PRONOUNS[lower], PRONOUN
    elif lower in SPELLINGS:
        key, kind = SPELLINGS[lower], OTHER
    else:
        key = lemma_of(word) if kind in (NOUN, VERB) else lower
    form = FORMS.get(word.tag_, "")
    if key == "people":
        key, form = PERSON_WORD, "plural"
    return Term(word, word.text, key, kind, form, words=[word])


def _counted_noun(last: Word) -> Word | None:
    """The head of the noun phrase that follows."""
    following = last.doc[last.i + 1 : last.i + 1 + MAX_PREMODIFIERS]
    if last.dep_ in ("det", "predet", "nummod", "amod") and last.head in following:
        return last.head
    for word in following:
        is_modifier = word.dep_ in ("amod", "compound", "nmod", "poss", "advmod", "conj", "cc")
        if word.tag_[:2] in ("NN", "PR") and not (is_modifier and word.head.i > word.i):
            return word
        if not is_modifier and word.tag_ not in ("JJ", "HYPH", "POS"):
            break
    return None
