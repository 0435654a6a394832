"""The words that decide whether what a noun names is real."""

from ...words import word_set
from .verb_words import EMOTION_VERBS

DEFINITES = word_set("the this that these")
UNIVERSALS = word_set("all each every everybody everyone everything those")
# They point at something at hand, as "this" does: "see attached file".
POINTING_PARTICIPLES = word_set(
    "accompanying attached enclosed existing following remaining surrounding"
)
# Their object need not exist: "wants a car that flies".
SEEKING_VERBS = word_set(
    """advertise aim anticipate apply ask avoid await ban call consider crave demand deny deserve
    desire dream envisage envision expect fear forbid hope hunt imagine lack look need order owe
    plan prefer prevent prohibit promise propose recommend request require resemble search seek
    suggest urge wait want wish"""
)
NAMING_VERBS = word_set("call dub entitle know name nickname title")
# Before a noun, their "-ing" form says what it does, and not what it is for.
ONGOING_VERBS = word_set(
    """accompany adjoin bloom blossom boom burn collapse compete conflict continue crumble decline
    decrease deepen deteriorate develop die diminish dwindle emerge escalate exist expand fade fail
    fall flee flourish glow govern grow improve increase last lead linger mount neighbor neighbour
    oppose participate prevail recur remain result rise rule shine shrink smile soar spread struggle
    surge surround survive thrive tremble underlie vary visit wane widen win worsen"""
)
UNREAL_PREPOSITIONS = word_set("against before like than unless without")
# The clause after these gives what someone says or thinks: "the rumour that she won".
CLAIM_NOUNS = word_set(
    """accusation admission allegation announcement argument assertion assumption belief charge
    claim complaint contention denial fear feeling guess impression opinion prediction report rumor
    rumour speculation statement story suggestion suspicion testimony theory view warning"""
)
CONTENT_NOUNS = CLAIM_NOUNS | word_set(
    """chance concern condition consensus doubt dream evidence hope idea indication lie likelihood
    myth news notion possibility probability proof risk sign thought wish word worry"""
)
# What follows these need not exist: "reports of soldiers looting shops".
SEEKING_NOUNS = (
    SEEKING_VERBS | CONTENT_NOUNS | word_set("absence proposal prospect quest shortage threat")
)
# "The fact that she won", "The trouble is that she won".
FACT_NOUNS = word_set(
    """advantage beauty benefit bonus catch difference discovery downside drawback fact irony issue
    part point problem realisation reality realization reason result thing trouble truth upshot"""
)
# Before a colon, they name the source of a headline: "Police: man stole car".
SOURCE_NOUNS = CLAIM_NOUNS | word_set(
    """analyst doctor expert lawyer minister official police poll prosecutor researcher scientist
    source study survey witness"""
)

# On a noun, or said of it, these keep it from being a fact.
UNREALISED = word_set(
    """abandoned aborted abortive alleged anticipated apparent attempted awaited blocked canceled
    cancelled claimed coming conditional contemplated delayed desired due eventual expected failed
    fake false fictional foiled forthcoming future hoped hypothetical imaginary imminent impending
    impossible inevitable intended likely looming mooted near necessary next off pending planned
    possible postponed potential predicted probable projected promised proposed prospective
    purported putative recommended reported requested required rumored rumoured scheduled suggested
    supposed suspected threatened thwarted tomorrow uncertain unlikely unsuccessful upcoming
    would"""
)
# The event that is their object happens if they do, and not if they do not.
LIGHT_VERBS = word_set(
    """begin carry commit complete conduct deliver do experience finish give have hold launch lodge
    make mount pay perform reach receive stage start suffer sustain take undergo undertake"""
)
# The same for their subject.
HAPPENING_VERBS = word_set("begin come continue erupt happen occur start")
# The event that is their object is real if they are.
WITNESSING_VERBS = EMOTION_VERBS | word_set(
    """attend cause celebrate commemorate condemn describe film follow investigate lead mourn praise
    prompt provoke record regret remember see spark survive trigger watch witness"""
)
PREVENTING_VERBS = word_set("abort avert avoid block cancel foil prevent scrap thwart veto")
# Their subject may never have come about: "The merger collapsed".
FALTERING_VERBS = word_set(
    """appear approach await collapse depend die face fail fall falter founder get hang hinge hit
    look loom near need receive remain require run seem stall unravel win"""
)
AFTERMATH_PREPOSITIONS = word_set("after amid because despite during following since throughout")
