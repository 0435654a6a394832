"""Which files to read, and the format that each one's name declares."""

import logging
import os
from collections.abc import Iterable, Iterator
from enum import Enum
from pathlib import Path, PurePath

Name = str | os.PathLike[str]
Names = Name | Iterable[Name]
STANDARD_INPUT = "-"
COMPRESSED = {".gz", ".bz2", ".xz"}
logger = logging.getLogger("hicon_spacy")


class Form(Enum):
    """Each with its suffixes."""

    plain = ".txt", ".text"
    markdown = ".md", ".markdown"
    html = ".html", ".htm", ".xhtml"
    docx = (".docx",)
    pdf = (".pdf",)
    table = ".csv", ".tsv", ".tab"
    workbook = ".xlsx", ".xlsm"
    json = ".jsonl", ".ndjson", ".json"
    parquet = (".parquet",)
    docbin = (".spacy",)
    zip = (".zip",)
    tar = ".tar", ".tgz"


FORMS = {suffix: form for form in Form for suffix in form.value}
KNOWN = ", ".join(form.value[0] for form in Form)


def suffix_of(name: str) -> str:
    """The suffix that tells the format: ".csv" for "a.CSV.gz"."""
    path = PurePath(name.lower())
    return (path.with_suffix("") if path.suffix in COMPRESSED else path).suffix


def is_known(name: str) -> bool:
    """Many corpora give their text files no suffix."""
    return (suffix := suffix_of(name)) in FORMS or not suffix


def is_hidden(name: str) -> bool:
    """Word and Excel keep a lock file, "~$a.docx", beside one that is open."""
    return any(part.startswith((".", "~$")) and part != ".." for part in PurePath(name).parts)


def files_in(names: Names) -> list[str]:
    """Each file once, with those of known formats in place of a folder, in a fixed order.

    A name that is missing, or a folder with nothing to read, stays: reading it will say so.
    """
    found = []
    for given in [names] if isinstance(names, str | os.PathLike) else names:
        name = os.fspath(given)
        is_folder = name != STANDARD_INPUT and os.path.isdir(name)  # noqa: PTH112  # never raises
        found += (_of_known_forms(name, _walk(name)) if is_folder else []) or [name]
    return list(dict.fromkeys(found))


def _of_known_forms(holder: str, names: Iterable[str]) -> list[str]:
    known, others = list[str](), list[str]()
    for name in names:
        (known if is_known(name) else others).append(name)
    report_skipped(holder, others)
    return known


def report_skipped(holder: str, names: list[str]) -> None:
    if names:
        message = "%s: passed over %d of its files, in other formats, such as %r."
        logger.warning(message, holder, len(names), names[0])


def _walk(folder: str) -> Iterator[str]:
    found = list[Path]()
    for root, folders, files in os.walk(folder, onerror=_report_closed):
        # An index or a graph may be kept inside the folder that it was made from.
        is_ours = any(PurePath(file).match("hicon-*.json") for file in files)
        folders[:] = [] if is_ours else [own for own in folders if not is_hidden(own)]
        found += [] if is_ours else [Path(root, own) for own in files if not is_hidden(own)]
    return (str(path) for path in sorted(found) if path.is_file() or not path.exists())


def _report_closed(error: OSError) -> None:
    logger.warning("%s: passed over. %s.", error.filename, error.strerror)
