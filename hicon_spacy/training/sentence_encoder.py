"""A sentence encoder's vectors, pooled as sentence-transformers pools them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from spacy.util import minibatch

from ..errors import import_extra

BATCH = 128


def encoded(texts: Sequence[str], model: str, longest: int) -> NDArray[np.float32]:
    """A unit vector for each text, from its first `longest` word pieces."""
    torch, transformers = import_extra("torch", "train"), import_extra("transformers", "train")
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    encoder = transformers.AutoModel.from_pretrained(model, dtype=torch.float32).eval()
    pieces = tokenizer(list(texts), truncation=True, max_length=longest)["input_ids"]
    vectors = np.zeros((len(texts), encoder.config.hidden_size), "f")
    with torch.inference_mode():
        for rows in minibatch(np.argsort(list(map(len, pieces))).tolist(), BATCH):
            batch = tokenizer.pad({"input_ids": [pieces[row] for row in rows]}, return_tensors="pt")
            states = encoder(**batch).last_hidden_state
            vectors[rows] = (states * batch["attention_mask"][..., None]).sum(1).numpy()
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
