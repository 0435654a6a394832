from hicon_spacy.training.examples.rare import rare_sentences


def test_each_construction_gets_its_share():
    blocks = [
        "It rained. Tom lent his aunt a spade.\nTom lent his spade to the aunt.",
        "Lena, a pilot, slept. Omar, a cook, woke.",
    ]
    assert rare_sentences(blocks, 1) == [
        "Tom lent his aunt a spade.",
        "Lena, a pilot, slept.",
        "Tom lent her aunt a spade.",
    ]
