"""How verdicts compare with the labels that a table of pairs brings."""

from collections import Counter
from collections.abc import Iterator, Mapping

from ..errors import HiconError
from ..inputs.fields import key_of

ENTAILMENT, CONTRADICTION, UNKNOWN = VERDICTS = "entailment", "contradiction", "unknown"
NOT_ENTAILMENT = "not entailment"  # of a set with two classes; either other verdict agrees
SPELLINGS = {
    ENTAILMENT: "entailment entails entailed entail yes true",
    CONTRADICTION: "contradiction contradicts contradictory contradict",
    UNKNOWN: "unknown neutral",
    NOT_ENTAILMENT: "not_entailment non_entailment no_entailment not_entailed no false",
}
MEANINGS = {word: label for label, words in SPELLINGS.items() for word in words.split()}
BINARY = {"1": ENTAILMENT, "0": NOT_ENTAILMENT}
BLANK = ("", "-")  # SNLI's mark for a pair on which its labellers differ


def label_key(label: object) -> str:
    text = "" if label is None else str(label).strip().removesuffix(".0")
    return text if text.lstrip("-").isdigit() else key_of(text)


def read_meanings(text: str) -> dict[str, str]:
    """From "0=entailment,1=neutral,2=contradiction". A label with no meaning marks a blank."""
    meanings = {}
    for part in text.split(","):
        label, sign, meaning = part.partition("=")
        if not sign or key_of(meaning) not in (*MEANINGS, ""):
            raise HiconError(
                f"--labels: cannot read {part!r}. Write LABEL=entailment, neutral, contradiction "
                "or not_entailment, with commas between them."
            )
        meanings[label_key(label)] = MEANINGS.get(key_of(meaning), "")
    return meanings


def meanings_of(keys: set[str], given: Mapping[str, str]) -> dict[str, str]:
    """Empty if all are blank. Raises where none is known, as with numbers past 0 and 1."""
    numbers = {key for key in keys if key.lstrip("-").isdigit()}
    is_binary = numbers <= BINARY.keys() and not numbers & given.keys()
    meanings = MEANINGS | dict.fromkeys(BLANK, "") | (BINARY if is_binary else {}) | dict(given)
    if not (used := keys - {*BLANK}):
        return {}
    if not any(meanings.get(key) for key in used):
        listed = ", ".join(map(repr, sorted(used)[:8]))
        raise HiconError(
            f"no accuracy, since the labels {listed} can mean several things. Say which, as in "
            "--labels 0=entailment,1=neutral,2=contradiction."
        )
    return meanings


def agrees(meaning: str, verdict: str) -> bool:
    return verdict != ENTAILMENT if meaning == NOT_ENTAILMENT else verdict == meaning


class Tally:
    def __init__(self) -> None:
        self.counts = Counter[tuple[str, str]]()  # by the label's meaning and the verdict
        self.unlabelled = 0

    def add(self, meaning: str, verdict: str) -> bool | None:
        """Whether they agree, if there is a label."""
        if not meaning:
            self.unlabelled += 1
            return None
        self.counts[meaning, verdict] += 1
        return agrees(meaning, verdict)

    def report(self) -> Iterator[str]:
        counts, total = self.counts, self.counts.total()
        right = sum(n for pair, n in counts.items() if agrees(*pair))
        yield f"Accuracy: {_share(right, total)}. Disagreements: {total - right:,}."
        found = counts[ENTAILMENT, ENTAILMENT]
        said = sum(n for (_, verdict), n in counts.items() if verdict == ENTAILMENT)
        labelled = sum(counts[ENTAILMENT, verdict] for verdict in VERDICTS)
        if (coarse := total - said - labelled + 2 * found) != right:
            yield f"As entailment or not: {_share(coarse, total)}."
        yield f"Entailment: precision {_share(found, said)}, recall {_share(found, labelled)}."
        if self.unlabelled:
            yield f"Without a label, and not counted: {self.unlabelled:,}."
        yield ""
        yield f"{'label / verdict':<16}" + "".join(f"{verdict:>15}" for verdict in VERDICTS)
        for meaning in SPELLINGS:
            if any(row := [counts[meaning, verdict] for verdict in VERDICTS]):
                yield f"{meaning:<16}" + "".join(f"{count:>15,}" for count in row)


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%} ({part:,} of {whole:,})" if whole else "undefined"
