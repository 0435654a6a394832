"""What the graph needs to know of a corpus, summed over its event shards."""

from collections import defaultdict

from duckdb import DuckDBPyConnection

from .counts import Count
from .shards import BARE, COUNTED, PLURAL
from .store import WordForms

# A verb is stative if it is this rarely in the progressive.
STATIVE_SHARE = 0.06


def fillers(database: DuckDBPyConnection) -> list[Count]:
    query = (
        "SELECT slot, term, count(*) FROM arguments WHERE term NOT NULL GROUP BY ALL ORDER BY ALL"
    )
    return database.sql(query).fetchall()


def word_forms(database: DuckDBPyConnection) -> WordForms:
    """Inflections and countability, as the corpus uses them."""
    verbs: dict[str, dict[str, str]] = defaultdict(dict)
    inflections = """
        SELECT verb, verb_tag, verb_form FROM arguments
        WHERE verb_tag IN ('VBD', 'VBG', 'VBN', 'VBZ') AND regexp_full_match(verb_form, '[a-z-]+')
        GROUP BY ALL ORDER BY count(*), verb_form"""
    for verb, tag, form in database.sql(inflections).fetchall():
        verbs[verb][tag] = form  # the commonest comes last
    for forms in verbs.values():
        if regular := next((form for form in forms.values() if form.endswith("ed")), None):
            forms.setdefault("VBD", regular)
            forms.setdefault("VBN", regular)
    plurals = f"""
        SELECT noun, noun_form FROM arguments WHERE noun_use = '{PLURAL}' AND noun != noun_form
        GROUP BY ALL ORDER BY count(*), noun_form"""
    mass = f"""
        SELECT replace(term, '_', ' ') FROM arguments WHERE noun NOT NULL GROUP BY term
        HAVING count_if(noun_use = '{BARE}') > 1.5 * count_if(noun_use = '{COUNTED}')
           AND count_if(noun_use = '{BARE}') > 1.5 * count_if(noun_use = '{PLURAL}')
        ORDER BY ALL"""
    stative = f"""
        SELECT verb FROM arguments GROUP BY verb
        HAVING avg(progressive::INT) < {STATIVE_SHARE} AND count(*) > 100 ORDER BY ALL"""
    return WordForms(
        verbs=dict(sorted(verbs.items())),
        stative=[verb for (verb,) in database.sql(stative).fetchall()],
        plurals=dict(sorted(dict(database.sql(plurals).fetchall()).items())),
        mass=[noun for (noun,) in database.sql(mass).fetchall()],
    )
