from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy import HiconError
from hicon_spacy.storage.tables import Tables


@dataclass(eq=False)
class Sample(Tables):
    PACKED = ("pieces",)

    name: str
    pieces: dict
    numbers: np.ndarray


@given(st.dictionaries(st.text(max_size=4), st.binary(max_size=9)), st.integers(0, 9))
def test_every_kind_of_field_survives_two_savings(pieces, size):
    once = Sample.from_bytes(Sample("a", pieces, np.arange(size)).to_bytes())
    twice = Sample.from_bytes(once.to_bytes())
    assert (twice.name, twice.pieces, twice.numbers.tolist()) == ("a", pieces, [*range(size)])


@given(st.integers(8, 1000))
def test_a_changed_byte_is_noticed(place):
    data = bytearray(Sample("a", {"b": b"cde"}, np.arange(3)).to_bytes())
    data[8 + place % (len(data) - 8)] ^= 1
    with pytest.raises(HiconError, match="damaged"):
        Sample.from_bytes(bytes(data))
