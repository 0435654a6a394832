import ast
import re
from importlib.util import resolve_name

import pytest


@pytest.fixture(scope="module")
def layers(root):
    """Each package's and module's row in the architecture page, from the top."""
    lines = (root / "docs" / "architecture.md").read_text(encoding="utf8").splitlines()
    cells = [line.split("|")[2] for line in lines if line.startswith("| ")]
    return {name: n for n, own in enumerate(cells) for name in re.findall(r"`(\w+)[./]", own) if n}


def test_the_page_names_the_whole_layout(root, layers):
    assert {path.stem for path in (root / "hicon_spacy").glob("[a-z]*") if path.stem != "py"} == {
        *layers
    }


def test_imports_run_down_the_table(root, layers):
    upward = []
    for path in (root / "hicon_spacy").rglob("[a-z]*.py"):
        parts = path.relative_to(root).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf8"))):
            if isinstance(node, ast.ImportFrom) and node.level:
                name = resolve_name("." * node.level + (node.module or ""), ".".join(parts[:-1]))
                if any(layers[own] < layers[parts[1]] for own in name.split(".")[1:2]):
                    upward.append((path.name, name))
    assert not upward
