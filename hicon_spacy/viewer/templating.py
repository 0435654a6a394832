"""The templates, which escape all that is put into them."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from .layout import highlights, sentences

STATIC, TEMPLATES = Path(__file__).parent / "static", Path(__file__).parent / "templates"
_templates = Environment(
    loader=FileSystemLoader([TEMPLATES, STATIC]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(highlights=highlights, sentences=sentences)


def filled(template: str, **values: Any) -> str:
    return _templates.get_template(f"{template}.html").render(values)
