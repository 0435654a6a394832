import lzma
import zipfile
from functools import partial

import pytest
import spacy
import srsly

from hicon_spacy import HiconError
from hicon_spacy.reading.gold import gold_roles
from hicon_spacy.training import assets, corpus
from hicon_spacy.training.examples import propbank
from hicon_spacy.training.examples.silver import label_shard
from hicon_spacy.training.shards import run_shards


def test_propbank_spans_join_the_treebanks_words(samples):
    skeletons = propbank.read_skeletons(samples / "propbank")
    (doc,) = propbank.gold_docs(spacy.blank("en"), samples / "test.conllu", skeletons)
    verb, (_, roleset, spans) = list(gold_roles(doc).items())[1]
    assert (doc[verb].text, roleset) == ("handed", "verb.01")
    assert [(s.label_, s.text) for s in spans] == [
        ("ARG0", "Nora"),
        ("ARG2", "the baker"),
        ("ARG1", "some soup"),
    ]


def test_genres_share_a_sample_equally(tmp_path):
    for genre, lines in [("large", 4000), ("small", 400)]:
        (tmp_path / genre).mkdir()
        text = "".join(f"{genre.title()} line {n}.\n" for n in range(lines))
        (tmp_path / genre / "a.txt.xz").write_bytes(lzma.compress(text.encode()))
    blocks = corpus.first_words(corpus.balanced_blocks(tmp_path), 1200)
    assert sum("Small" in block for block in blocks) == len(blocks) / 2 == 50
    assert corpus.balanced_blocks(tmp_path)[:100] == blocks


def test_a_record_without_text_is_named(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"year": 2020, "pages": 3}\n')
    with pytest.raises(HiconError, match=r"a\.jsonl: it is unclear which column"):
        corpus.balanced_blocks(tmp_path)


def test_a_wrong_checksum_stops_the_workflow(root, samples, tmp_path, monkeypatch):
    asset = srsly.read_yaml(root / "project.yml")["assets"][0]
    (tmp_path / asset["local"]).parent.mkdir(parents=True)
    srsly.write_gzip_json(tmp_path / asset["local"], "something else")
    monkeypatch.setenv("HICON_ASSETS", str(tmp_path))
    monkeypatch.chdir(root)
    with pytest.raises(HiconError, match="checksum"):
        assets.gather(
            tmp_path / "out",
            10,
            corpus=None,
            wordnet="",
            semcor="",
            framenet="",
            news="",
            samples=None,
        )
    assert not list((tmp_path / "out").iterdir())


def test_an_archive_and_its_repository_have_one_checksum(samples, tmp_path):
    asset = {"name": "v.tar", "members": "verbnet3.4/*.xml"}
    with zipfile.ZipFile(tmp_path / "repository.zip", "w") as archive:
        archive.writestr("verbnet-abc/other/x.xml", "<x/>")
        for file in (samples / "verbnet" / "verbnet3.4").iterdir():
            archive.write(file, f"verbnet-abc/verbnet3.4/{file.name}")
    sums = {
        assets._copy(asset, source, tmp_path)
        for source in (samples / "verbnet", tmp_path / "repository.zip")
    }
    assert len(sums) == 1


def test_shards_resume_and_stale_ones_go(tmp_path):
    def run(texts):
        run_shards(
            partial(label_shard, "blank:en"),
            texts,
            tmp_path,
            size=1,
            suffix=".spacy",
            key="",
            workers=1,
        )
        return {path.name: path.stat().st_mtime_ns for path in tmp_path.iterdir()}

    first, second = run(["One.", "Two."]), run(["One.", "Three."])
    assert len(second) == 2
    assert len(first.items() & second.items()) == len(first.keys() & second.keys()) == 1
