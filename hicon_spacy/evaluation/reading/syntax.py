"""Agreement with a teacher's tags, lemmas, parse and entities."""

from collections.abc import Sequence

from spacy.language import Language
from spacy.scorer import Scorer, get_ner_prf
from spacy.tokens import Doc
from spacy.training import Example


def agreement(nlp: Language, references: Sequence[Doc]) -> dict[str, float | None]:
    docs = nlp.pipe(reference.text for reference in references)
    examples = [Example(doc, reference) for doc, reference in zip(docs, references, strict=True)]
    parse = Scorer.score_deps(
        examples, "dep", getter=lambda token, _: token.dep_.lower(), ignore_labels=("punct",)
    )
    return {
        **{
            name: Scorer.score_token_attr(examples, name)[f"{name}_acc"]
            for name in ("tag", "pos", "lemma")
        },
        "las": parse["dep_las"],
        "entities": get_ner_prf(examples)["ents_f"],
    }
