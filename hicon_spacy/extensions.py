"""Registering `doc._.events` and the rest. What reads them is imported on first use."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, NoReturn

from .errors import HiconError

ON_SPANS = ("clauses", "events", "entailments", "facts")
ON_TOKENS = ("concepts", "concept", "antecedent")


@dataclass(frozen=True)
class Getter:
    """Unlike a closure, it can be sent to another process and be recognised there."""

    name: str

    def __call__(self, source: Any) -> Any:
        return _reader(self.name)(source)


@cache
def _reader(name: str) -> Callable[[Any], Any]:
    module = "concepts.annotation" if name.startswith("concept") else "components.annotations"
    return getattr(import_module(f".{module}", __package__), f"get_{name}")


def _refuse(*_: Any) -> NoReturn:
    raise AttributeError("en_hicon's extensions are read-only; its components write them.")


def register_extensions(*, required: bool = True) -> None:
    """Safe to repeat. Another package's extension of the same name is never replaced."""
    from spacy.tokens import Doc, Span, Token

    holders: dict[Any, tuple[str, ...]] = {Doc: ON_SPANS, Span: ON_SPANS, Token: ON_TOKENS}
    for holder, names in holders.items():
        for name in names:
            if not holder.has_extension(name):
                holder.set_extension(name, getter=Getter(name), setter=_refuse)
            elif required and Getter(name) not in holder.get_extension(name)[2:]:
                where = holder.__name__
                raise HiconError(
                    f"Other code has registered {where}._.{name}, which en_hicon needs. "
                    f"Rename it, or call {where}.remove_extension('{name}') first."
                )


def register_with_spacy() -> None:
    """Now if spaCy has been imported, and else as soon as it is."""
    if "spacy" not in sys.modules:
        sys.meta_path.insert(0, _SpacyFinder())
    elif sys.modules["spacy"]:
        register_extensions(required=False)


class _SpacyFinder:
    """wrapt has such a hook, but importing wrapt would slow `hicon --help` by half."""

    def find_spec(self, name: str, *where: Any) -> Any:
        if name != "spacy":
            return None
        others = (own for own in sys.meta_path if not isinstance(own, _SpacyFinder))
        spec: Any = next(filter(None, (own.find_spec(name, *where) for own in others)), None)
        if spec:
            execute = spec.loader.exec_module

            def execute_and_register(module: Any) -> None:
                execute(module)
                if module.__name__ == name:  # a loader may serve many modules
                    register_extensions(required=False)

            spec.loader.exec_module = execute_and_register
        return spec
