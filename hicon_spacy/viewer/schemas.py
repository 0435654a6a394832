"""What the API takes and gives. OpenAPI's description is made from these."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from ..concepts.entropy import Granularity
from ..entailing import LONGEST_HYPOTHESIS
from ..inference.entailment import Kind
from ..inference.proving.prover import DEFAULT_MIN_SCORE
from ..inference.proving.verdict import Label
from ..inputs.cutting import LONGEST_PIECE
from ..reading.events import Status
from ..searching.index import LIMIT

LONGEST_TEXT, LONGEST_LINE = 50_000, 1_000
MOST_RESULTS = 1_000


def _readable(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be blank")
    return text


Filled = Annotated[str, Field(min_length=1)]
Text = Annotated[Filled, Field(max_length=LONGEST_TEXT), AfterValidator(_readable)]
Premise = Annotated[Filled, Field(max_length=LONGEST_PIECE), AfterValidator(_readable)]
Hypothesis = Annotated[Filled, Field(max_length=LONGEST_HYPOTHESIS), AfterValidator(_readable)]
Line = Annotated[Filled, Field(max_length=LONGEST_LINE), AfterValidator(_readable)]
Score = Annotated[float, Field(ge=0, le=1)]
Limit = Annotated[int, Field(ge=1, le=MOST_RESULTS)]


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid")


class AnnotateRequest(Schema):
    text: Text = Field(examples=["Mrs. Thompson gives her children some pasta."])
    granularity: Granularity | None = Field(None, description="Default: the pipeline's.")


class EntailsRequest(Schema):
    premise: Premise = Field(examples=["Ann bought a poodle."])
    hypothesis: Hypothesis = Field(examples=["Ann has a dog."])
    min_score: Score = Field(DEFAULT_MIN_SCORE, description="The least score of an entailment.")


class GraphRequest(Schema):
    word: Line = Field(description="A verb or a state, in any form.", examples=["buy"])
    limit: Limit = Field(25, description="The most edges in each direction.")


class SearchRequest(Schema):
    query: Line = Field(examples=["a company acquires a company"])
    reported: bool = Field(False, description="Also events that a third party reports.")
    uncertain: bool = Field(False, description="Also those, and planned, possible or denied ones.")
    min_score: Score = DEFAULT_MIN_SCORE
    limit: Limit = Field(LIMIT, description="The most hits.")


class ExplainRequest(Schema):
    statement: Line = Field(examples=["He put an elephant into the fridge."])


class AbduceRequest(Schema):
    before: Line = Field(examples=["Tom went for a walk."])
    after: Line = Field(examples=["He came home soaking wet."])


class Error(Schema):
    error: str = Field(description="The cause, and the fix.")


class Stretch(Schema):
    """Offsets count the code points of the answer's `text`, or of a hit's `sentence`."""

    start: int
    end: int


class Words(Stretch):
    text: str


class Concept(Schema):
    id: str
    name: str


class Clause(Schema):
    text: str
    verb: Words
    tokens: list[Words]


class Argument(Words):
    role: str = Field(description="PropBank's: ARG0, ARGM-TMP, R-ARG0.")
    head: Words
    concept: Concept | None
    polarity: Literal["upward", "downward", "neither"]


class Event(Schema):
    predicate: Words
    lemma: str
    roleset: str | None
    status: Status
    claimant: Words | None
    claimed: Status | None = Field(description="The status in the claimant's eyes.")
    args: list[Argument]


class Entailment(Schema):
    premise: Words = Field(description="The predicate of the event that it follows from.")
    hypothesis: str
    text: str
    kind: Kind
    relation: str
    score: float
    source: str
    steps: list[str]


class Pyramid(Words):
    antecedent: str | None = Field(description="The word that a pronoun stands for.")
    concept: Concept | None = Field(description="The level that fits the word's verb and role.")
    concepts: list[list[Concept]] = Field(
        description="A path for each reading, likeliest first, from specific to general."
    )


class Annotation(Schema):
    text: str = Field(description="The request's, in NFC and with plain spaces.")
    sentences: list[Stretch]
    clauses: list[Clause]
    events: list[Event]
    entailments: list[Entailment]
    words: list[Pyramid]


class Verdict(Schema):
    label: Label
    score: float = Field(description="The chance of entailment.")
    steps: list[str]


class Edge(Schema):
    premise: str = Field(examples=["X buy Y:food"])
    hypothesis: str = Field(examples=["X own Y"])
    premise_lemma: str
    hypothesis_lemma: str
    conditions: list[str] = Field(examples=[["X:person"]])
    kind: Kind
    relation: str
    score: float
    source: str
    example: list[str] | None = Field(description="A premise and its hypothesis.")


class Edges(Schema):
    edges: list[Edge] = Field(description="A choice among them, spread over the nodes.")
    total: int


class Surroundings(Schema):
    lemma: str
    outgoing: Edges
    incoming: Edges
    see_also: list[str]


class Graph(Schema):
    lemmas: list[Surroundings] = Field(description="One for each lemma that the word may be.")


class Participant(Words):
    slot: str = Field(description="The query's words for it.")
    role: str
    filler: str = Field(description="As it is counted: a name in full, or a pronoun's noun.")


class Hit(Schema):
    id: str = Field(description="Of the document.")
    sentence: str
    start: int = Field(description="Of the sentence, in the document.")
    end: int
    score: float
    status: Status | Literal["reported"]
    predicate: Words
    arguments: list[Participant]
    steps: list[str]


class Filler(Schema):
    text: str
    count: int


class Results(Schema):
    query: str
    reading: str = Field(description="How the query was understood.")
    total: int = Field(description="Of hits, whatever the limit.")
    hits: list[Hit]
    fillers: dict[str, list[Filler]] = Field(description="By open slot, the commonest.")
    distinct: dict[str, int] = Field(description="By open slot, how many fillers there are.")
    notes: list[str] = Field(description="What may be wrong with a query that has no hits.")


class Fact(Schema):
    text: str
    head: str
    relation: str
    tail: str
    source: str


class Answer(Schema):
    outputs: list[str]
    facts: list[Fact] = Field(description="The knowledge that the generator was given.")
