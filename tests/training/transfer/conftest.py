import shutil

import pytest
import srsly

NOUNS = {"animal": "horse%1:03:00::", "building": "horse%1:03:01::"}
LEVY_HOLT = "Ann,owns,{0}\tAnn,bought,{0}\tTrue\nAnn,bought,{0}\tAnn,owns,{0}\tFalse\n"


@pytest.fixture
def assets(samples, tmp_path):
    """All that the three tasks read. "horse" is an animal in some documents, else a building."""
    folder = tmp_path / "assets"
    shutil.copytree(samples / "wordnet", folder / "wordnet.tar")
    shutil.copy(samples / "cskb.csv", folder)
    for split, things in (("dev", ["goats", "carts"]), ("test", ["boats"])):
        (folder / f"levy-holt-{split}.tsv").write_text("".join(map(LEVY_HOLT.format, things)))
    kinds = list(NOUNS) * 3
    texts = [
        f'<text id="d{n}"><sentence><wf>{kind}{n}</wf>'
        f'<instance id="t{n}" lemma="horse">horses</instance></sentence>'
        f'<sentence><instance id="same{n}" lemma="horse">Horses</instance></sentence></text>'
        for n, kind in enumerate(kinds)
    ]
    (folder / "wsd.xml").write_text(f"<corpus>{''.join(texts)}</corpus>")
    keys = (f"{name}{n} {NOUNS[kind]}\n" for n, kind in enumerate(kinds) for name in ("t", "same"))
    (folder / "wsd.key").write_text("".join(keys))
    srsly.write_jsonl(folder / "corpus.jsonl", ["The bank raised its rates.\nA dog ate the cake."])
    return folder
