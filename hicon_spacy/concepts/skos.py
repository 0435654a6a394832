"""Reading the user's terms from a SKOS vocabulary."""

import json
import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import Any

from ..errors import HiconError
from .own_terms import Term
from .taxonomy import Taxonomy
from .wikidata.joining import PREFIX as WIKIDATA

SKOS = "http://www.w3.org/2004/02/skos/core#"
TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
NO_CONCEPTS = {SKOS + kind for kind in ("ConceptScheme", "Collection", "OrderedCollection")}
WIKIDATA_URI = re.compile(r"https?://(?:www\.)?wikidata\.org/(?:entity|wiki)/(Q\d+)")
SUFFIXES = {".ttl": "turtle", ".nt": "nt", ".jsonld": "json-ld", ".json": "json-ld"}
OPENINGS = {
    "xml": re.compile(r"\s*<(\?xml|!|[\w:]+\s)"),
    "json-ld": re.compile(r"\s*(\[\s*)?\{"),
    "turtle": re.compile(r"(?im)^(@prefix\s|@base\s|prefix\s+\S*:\s*<|<\w+:\S*>\s+<)"),
}
SNIFFED = 10_000
# An entity that is read from elsewhere, or that is built from others and may swell.
UNSAFE_ENTITY = re.compile(r"""<!ENTITY\s+(%|\S+\s+(SYSTEM|PUBLIC|"[^"]*&|'[^']*&))""")
# For relative URIs, which would otherwise take in the path of the working folder.
BASE = "file:///terms/"
# A subject's values for each property.
Description = dict[str, list[Any]]


def rdf_format(name: str, text: str) -> str | None:
    """rdflib's name for the syntax, if the file is RDF."""
    suffix, start = PurePath(name).suffix.lower(), text[:SNIFFED]
    if suffix in (".csv", ".tsv"):
        return None
    if suffix in SUFFIXES:
        return SUFFIXES[suffix]
    if OPENINGS["turtle"].search(start):
        return "turtle"
    return next((syntax for syntax, opening in OPENINGS.items() if opening.match(start)), None)


def read_skos(name: str, text: str, syntax: str, taxonomy: Taxonomy) -> Iterator[Term]:
    described = _parse(name, text, syntax)
    concepts = {uri: own for uri, own in described.items() if _is_concept(own)}
    if not concepts:
        raise HiconError(f"{name}: no SKOS concepts.")
    for uri, own in described.items():
        for child in map(str, own.get(SKOS + "narrower", ())):
            if child not in concepts:
                raise HiconError(f"{name}, <{uri}>: the narrower <{child}> has no skos:prefLabel.")
            concepts[child][SKOS + "broader"].append(uri)
    for uri, own in concepts.items():
        place, labels = f"{name}, <{uri}>", _english(own, "prefLabel")
        if not labels:
            raise HiconError(f"{place}: no skos:prefLabel in English or without a language.")
        synonyms = (*labels[1:], *_english(own, "altLabel"), *_english(own, "hiddenLabel"))
        # Sorted, as RDF has no order.
        broader = sorted(map(str, own[SKOS + "broader"]))
        parents = [parent if parent in concepts else _as_id(parent) for parent in broader]
        parents += _known(taxonomy, own[SKOS + "broadMatch"])
        for parent in parents or _known(taxonomy, own[SKOS + "exactMatch"])[:1] or [""]:
            yield Term(place, labels[0], parent, uri, synonyms)


def _is_concept(own: Description) -> bool:
    kinds = set(map(str, own.get(TYPE, ())))
    is_described = SKOS + "prefLabel" in own or SKOS + "broader" in own
    return SKOS + "Concept" in kinds or (is_described and not kinds & NO_CONCEPTS)


def _english(own: Description, kind: str) -> list[str]:
    """Those tagged "en" first, then its regional kinds, then the untagged."""
    tagged = (
        ((getattr(label, "language", None) or "").lower(), " ".join(label.split()))
        for label in own.get(SKOS + kind, ())
    )
    ranked = ((not tag, tag, text) for tag, text in tagged if tag.partition("-")[0] in ("en", ""))
    return [text for _, _, text in sorted(ranked) if text]


def _as_id(uri: str) -> str:
    return WIKIDATA + match[1] if (match := WIKIDATA_URI.fullmatch(uri)) else uri


def _known(taxonomy: Taxonomy, matches: Iterable[Any]) -> list[str]:
    """Other vocabularies' concepts that the pyramid has."""
    ids = sorted(_as_id(str(uri)) for uri in matches)
    return [own for own in ids if taxonomy.number(own) is not None]


def _parse(name: str, text: str, syntax: str) -> dict[str, Description]:
    import rdflib

    described: dict[str, Description] = defaultdict(lambda: defaultdict(list))

    class Sink(rdflib.store.Store):
        """Keeps what is needed, in less time and memory than an indexed store."""

        context_aware = graph_aware = True

        def add(self, triple: Any, context: Any, quoted: bool = False) -> None:
            subject, kind, value = str(triple[0]), str(triple[1]), triple[2]
            if kind.startswith(SKOS) or kind == TYPE:
                described[subject][kind].append(value)

    # It logs a traceback for each ill-formed date or number, none of which is used here.
    logger = logging.getLogger("rdflib.term")
    was_disabled, logger.disabled = logger.disabled, True
    try:
        if syntax == "json-ld":
            json.loads(text, object_hook=_self_contained)
        if syntax == "xml" and UNSAFE_ENTITY.search(text):
            raise ValueError("an XML entity refers to a file or to another entity. Write it out")
        rdflib.Graph(Sink()).parse(data=text.lstrip(), format=syntax, publicID=BASE)
    except Exception as error:  # rdflib's parsers raise all kinds
        cause = " ".join(str(error).split())[:300]
        raise HiconError(f"{name}: cannot be read as {syntax}: {cause}") from error
    finally:
        logger.disabled = was_disabled
    return dict(sorted(described.items()))


def _self_contained(node: dict[str, Any]) -> dict[str, Any]:
    """rdflib would fetch a context that is given by its address."""
    waiting = [node.get("@context"), node.get("@import")]
    while waiting:
        if isinstance(context := waiting.pop(), str):
            raise ValueError(f"its context {context} is never fetched. Paste it into the file.")
        waiting += context if isinstance(context, list) else []
    return node
