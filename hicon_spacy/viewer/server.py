"""Running the app."""

import os
from collections.abc import Collection
from types import FrameType

import uvicorn

from .app import make_app
from .workbench import Workbench


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """There is nothing to save, and an orderly stop would wait for a model's download."""
        os._exit(128 + sig)


def make_server(bench: Workbench, names: Collection[str]) -> uvicorn.Server:
    app = make_app(bench, names)
    return _Server(uvicorn.Config(app, log_level="error", lifespan="off", ws="none"))
