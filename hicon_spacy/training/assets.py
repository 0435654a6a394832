"""Gathering the workflow's inputs in one form, whichever form they came in, and verifying them."""

import gzip
import hashlib
import io
import os
import tarfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import srsly
from weasel.cli.assets import fetch_asset

from ..errors import HiconError, import_extra
from ..graph.sources.framenet_files import needed_files
from ..storage.archives import members, read_bytes
from ..storage.files import written_whole
from .corpus import balanced_blocks, first_words

WORDNET_FILES = ("data.noun", "data.verb", "data.adj", "data.adv", "index.sense", "noun.exc")


def gather(
    output: Path,
    words: int,
    *,
    corpus: str | None,
    wordnet: str,
    semcor: str,
    framenet: str,
    news: str,
    samples: str | None,
) -> None:
    """`samples` names a folder of stand-ins for the declared assets, which have no checksums."""
    folder = os.environ.get("HICON_ASSETS")
    if not corpus and not folder:
        raise HiconError("Name a folder of text with --vars.corpus, or set HICON_ASSETS.")
    output.mkdir(parents=True, exist_ok=True)
    for asset in srsly.read_yaml("project.yml")["assets"]:
        if samples:
            _copy(
                asset,
                Path(samples) / asset.get("sample", asset["name"].removesuffix(".tar")),
                output,
            )
            continue
        source = Path(folder) / asset["local"] if folder else _downloaded(asset)
        if (found := _copy(asset, source, output)) != asset["sha256"]:
            (output / asset["name"]).unlink()
            raise HiconError(
                f"{source}: its checksum is {found}, not {asset['sha256']}. Fetch it again."
            )
    _write_tar(members(nltk_corpus(wordnet), WORDNET_FILES), output / "wordnet.tar")
    _write_tar(members(nltk_corpus(semcor), ".xml"), output / "semcor.tar")
    _write_tar(needed_files(nltk_corpus(framenet)), output / "framenet.tar")
    _write_tar(members(nltk_corpus(news), ".txt"), output / "news.tar")
    blocks = balanced_blocks(Path(corpus or f"{folder}/corpus"))
    size = len(first_words(blocks, words))
    for name, own in (("corpus.jsonl", blocks[:size]), ("corpus_rest.jsonl", blocks[size:])):
        with written_whole(output / name) as scratch:
            srsly.write_jsonl(scratch, own)


def _downloaded(asset: dict[str, Any]) -> Path:
    if not Path(asset["dest"]).exists():
        fetch_asset(Path.cwd(), asset["url"], Path(asset["dest"]))
    return Path(asset["dest"])


def _copy(asset: dict[str, Any], source: Path, output: Path) -> str:
    """Gives the checksum of the content, which is the same for an archive and its repository."""
    if not source.exists():
        raise HiconError(f"{source} is missing. It comes from {asset['url']}")
    target = output / asset["name"]
    if "members" not in asset:
        target.write_bytes(read_bytes(source))
        return hashlib.sha256(target.read_bytes()).hexdigest()
    files = sorted(_matching(source, asset["members"]))
    _write_tar(files, target)
    return hashlib.sha256(b"".join(name.encode() + data for name, data in files)).hexdigest()


def _matching(source: Path, pattern: str) -> Iterator[tuple[str, bytes]]:
    """A local folder may hold the files themselves, gzipped or not, without the path to them."""
    start, suffix = pattern.split("*")
    for name, data in members(source, (suffix, f"{suffix}.gz")):
        if name.endswith(".gz"):
            name, data = name.removesuffix(".gz"), gzip.decompress(data)
        if Path(name).parent == source:
            name = f"{start.rpartition('/')[0]}/{Path(name).name}"
        if start in name:
            yield name[name.index(start) :], data


def _write_tar(files: Iterable[tuple[str, bytes]], path: Path) -> None:
    with written_whole(path) as scratch, tarfile.open(scratch, "w") as archive:
        for name, data in files:
            # The last three parts are all that any reader needs, and hold no machine's paths.
            entry = tarfile.TarInfo("/".join(name.split("/")[-3:]))
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))


def nltk_corpus(name: str) -> Path:
    if Path(name).exists():
        return Path(name)
    for folder in import_extra("nltk", "train").data.path:
        for path in (Path(folder, "corpora", name), Path(folder, "corpora", f"{name}.zip")):
            if path.exists():
                return path
    raise HiconError(f"No folder or NLTK corpus '{name}'. Run: python -m nltk.downloader {name}")
