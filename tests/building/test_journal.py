from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.building.journal import opened_journal
from hicon_spacy.graph.store import GRAPH_FOLDER

SENTENCES = ["Dr. Lee ran.", "Mr. Lee ran.", "Did J. Doe sing?", 'He said, "Go."', "It cost $3.50!"]
TEXTS = st.builds(
    str.join, st.sampled_from([" ", "\n", "\n\n", "  "]), st.lists(st.sampled_from(SENTENCES))
)


@given(st.lists(st.lists(TEXTS, max_size=4), max_size=3))
def test_each_sentence_counts_once_over_any_runs(runs):
    counted = ""
    with TemporaryDirectory() as folder:
        for texts in runs:
            with opened_journal(Path(folder), GRAPH_FOLDER) as journal:
                journal.events.mkdir(exist_ok=True)
                for path, passages in journal.unread_shards(texts):
                    path.touch()
                    for text, repeats in passages:
                        ends = [0, *repeats, len(text)]
                        counted += "".join(map(text.__getitem__, map(slice, ends[::2], ends[1::2])))
    given_text = "".join(text for texts in runs for text in texts)
    assert [counted.count(own) for own in SENTENCES] == [own in given_text for own in SENTENCES]


def test_sentences_in_lower_case_are_told_apart(tmp_path):
    with opened_journal(tmp_path, GRAPH_FOLDER) as journal:
        list(journal.unread_shards(["mr. lee sings. mr. doe dances. mr. lee sings."]))
    assert (journal.new_sentences, journal.repeated_sentences) == (2, 1)
