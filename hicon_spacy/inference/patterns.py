"""A hypothesis with concepts and variables in place of the text's words."""

from ..concepts.annotation import get_choice
from ..concepts.concept import PERSON, passes, read_path
from ..graph.store import Template
from ..reading.frames import CLAUSE_MARKERS, OBJECT, RECIPIENT, SUBJECT, Scene

UNMARKED = (SUBJECT, OBJECT, RECIPIENT, *CLAUSE_MARKERS)


def role_names(scene: Scene) -> dict[str, str]:
    """People are lettered in the order of the premise's roles."""
    names, letters = {}, iter("XYZUVW")
    for role in sorted(scene.args):
        is_clause = scene.markers[role] in CLAUSE_MARKERS
        if is_clause or (choice := get_choice(scene.args[role].head)) is None:
            continue
        if passes(choice.paths[0], PERSON):
            names[role] = f"Person{next(letters)}"
        elif len(path := read_path(choice.paths[0])) > 1:
            names[role] = path[choice.level].name
    return names


def pattern(template: Template, names: dict[str, str]) -> str:
    """ "PersonY receive food"."""
    words = []
    for function, role in template.slots:
        if function not in UNMARKED:
            words.append(function)
        words.append(names.get(role, "something"))
    return " ".join([words[0], template.lemma, *words[1:]])
