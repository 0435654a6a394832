"""Groups of commands whose modules are imported only when they are run or described."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

STYLE: dict[str, Any] = {
    "add_completion": False,
    "pretty_exceptions_enable": False,
    "rich_markup_mode": None,
}


def lazy_app(modules: Mapping[str, str], help_text: str) -> typer.Typer:
    """`modules` gives each module's functions or groups, split by spaces."""
    homes = {
        name.replace("_", "-"): (f"{__package__}.{module}", name)
        for module, names in modules.items()
        for name in names.split()
    }

    class Group(TyperGroup):
        def __init__(self, **settings: Any) -> None:
            super().__init__(**settings)
            self.commands = dict.fromkeys(homes)  # type: ignore[assignment]  # for "Did you mean"

        def get_command(self, ctx: Any, cmd_name: str) -> Any:
            if cmd_name not in homes:
                return None
            module, name = homes[cmd_name]
            return _command(cmd_name, getattr(import_module(module), name))

    app = typer.Typer(cls=Group, help=help_text, no_args_is_help=True, **STYLE)
    app.callback()(lambda: None)
    return app


def _command(name: str, found: Any) -> Any:
    if not isinstance(app := found, typer.Typer):
        app = typer.Typer(**STYLE)
        app.command(name)(found)
    command = typer.main.get_command(app)
    command.name = name
    return command
