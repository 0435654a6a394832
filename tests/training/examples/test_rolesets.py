from hicon_spacy.training.examples.rolesets import build_inventory


def test_a_noun_is_listed_only_if_it_names_an_event(samples, tmp_path):
    (tmp_path / "index.sense").write_text("gift%1:04:00:: 1 2 0\ngiver%1:18:00:: 2 1 0\n")
    assert build_inventory(samples / "frames", tmp_path) == {
        "give": ["give.01", "give_up.07"],
        "gift/n": ["give.01"],
    }
