"""The words that negate, hedge or introduce a clause."""

from ...words import word_set

NEGATIVE_WORDS = word_set(
    "no none nobody nothing neither nor nowhere never noone not n't n’t nt zero 0"
)
# What follows a negative word and cancels it: "not only", "nothing but", "no fewer than".
CANCELLERS = word_set("but fewer just less matter merely only other short")
# With "no" or "not" before them these negate the verb; "not surprisingly" does not.
NEGATED_ADVERBS = word_set("again anymore even ever longer more once yet")
NEGATED_ASIDES = word_set(
    "accident avail charge coincidence cost doubt end extra fault purpose reason surprise wonder"
)
NEGATIVE_PRONOUNS = word_set("body neither nobody none noone one")
# "left with no money" and "came out of nowhere" leave the event standing.
CIRCUMSTANCES = word_set("after amid as despite for out since with")
# "Not every guest left" neither asserts nor denies a leaving.
PROPORTIONS = word_set("all both each every everybody everyone everything many much")
HEDGES = word_set(
    """almost apparently arguably barely conceivably doubtless evidently hardly hopefully
    hypothetically ideally likely maybe nearly ostensibly perhaps possibly potentially practically
    preferably presumably probably rarely scarcely seemingly seldom theoretically unlikely
    virtually"""
)
# They make a clause the claim of someone unnamed.
HEARSAY = word_set("allegedly purportedly reportedly reputedly supposedly")
# Other pipelines leave these in one piece when they are in capitals, and parse them at random.
_NEGATED = "ai are ca could did do does had has have is must need should was were wo would"
_PRONOUNS = "he i it she that there they we who you"
CONTRACTIONS = frozenset(
    {"cannot"}
    | {f"{stem}n{mark}t" for stem in _NEGATED.split() for mark in ("'", "’", "")}
    | {stem + mark + end for stem in _PRONOUNS.split() for mark in "'’" for end in ("d", "ll")}
)
SCARCITY = word_set("barely hardly rarely scarcely seldom")
HEDGE_PAIRS = {
    ("all", "but"), ("just", "about"), ("had", "better"), ("'d", "better"), ("’d", "better"),
    ("you", "better"), ("we", "better"),
}  # fmt: skip
# Forms that spaCy's lemmatizer leaves as they are.
MISSED_LEMMAS = {
    "forgot": "forget",
    **dict.fromkeys(("’", "’m", "’re", "’s", "m", "re", "s"), "be"),
    **dict.fromkeys(("’ve", "'ve", "ve"), "have"),
}
MODALS = word_set("'ll ’ll ll can ca could may might must shall should will wo would")
# "is going to leave" and "is to leave" are futures.
FUTURE_VERBS = word_set("be go gon gonna")
FUTURE_WORDS = word_set("eventually later next shortly someday soon tomorrow tonight upcoming")
# With a present progressive these give an arrangement: "is leaving on Friday".
APPOINTMENTS = word_set("monday tuesday wednesday thursday friday saturday sunday weekend")
# Their past looks like their base form, and taggers take it for that.
UNCHANGED_PASTS = word_set("beat bet burst cast cost cut hit hurt let put quit read set shut split")
# By preposition, the nouns that move a clause out of the writer's own world: "in her dream".
UNREAL_SETTINGS = {
    "in": word_set("case dream event fantasy imagination nightmare principle scenario theory"),
    "on": word_set("assumption condition"),
}
# The same for someone's say-so: "in her opinion".
SOURCE_SETTINGS = {
    "in": word_set("estimation judgement judgment opinion view word"),
    "by": word_set("account reckoning"),
}
# "according to plan" names no source.
STANDARDS = word_set("age instructions law need needs plan plans recipe schedule size taste type")
CONDITION_MARKS = word_set("if unless whether lest provided providing assuming supposing")
# These bind a present or future clause as a condition does: "when he comes, we eat".
TIME_MARKS = word_set("when whenever once until till til before after soon long")
FACT_MARKS = word_set(
    "although as because cause coz cuz except since though whereas where while whilst why how"
)
# They bring the auxiliary forward in a statement: "Only then did she leave".
INVERTERS = NEGATIVE_WORDS | SCARCITY | word_set("little only thus")
# People drop "I" before these: "Love it", "Hope you are well". Other bare verbs give orders.
DIARY_VERBS = word_set("appreciate guess hate hope love miss recommend thank want wish")
DIARY_ACTIVITIES = word_set("hope look love think try wait wonder")
PLURAL_SUBJECTS = word_set("i we they people")
