"""The defaults and choices that `hicon --help` shows, apart from the code that is slow to load."""

from enum import StrEnum

ENTAILMENT_SCORE = 0.6  # the least that `entails` calls an entailment
PARENT_SCORE = 0.7  # the least chance of a learned word's parent
MEMORY = "2GB"  # for counting a corpus
MOST_NOUNS = 60_000  # of a hypernym model
SHIPPED = "shipped"  # in place of a hypernym model's folder


class Method(StrEnum):
    """Of scoring a hyponym and a hypernym."""

    joined = "joined"
    fds = "fds"
    inclusion = "inclusion"


class Universal(StrEnum):
    """The sentences that count as saying something of every member of a class."""

    every = "every"  # FDS∀, as in the paper
    parsed = "parsed"  # those with "every", "all", "each", "any" or a bare plural
    none = "none"  # plain FDS


class GraphFormat(StrEnum):
    jsonl = "jsonl"
    csv = "csv"
    tsv = "tsv"
    graphml = "graphml"
    parquet = "parquet"
