"""The closed classes of words that decide whether a text asserts an event."""

from ..words import word_set

NEGATIVE_WORDS = word_set(
    "no none nobody nothing neither nor nowhere never noone not n't n’t zero 0"
)
HEDGES = word_set(
    """allegedly almost apparently arguably barely conceivably doubtless hardly hopefully
    hypothetically ideally likely maybe nearly ostensibly perhaps possibly potentially practically
    presumably probably purportedly rarely reportedly reputedly scarcely seemingly seldom
    supposedly theoretically unlikely virtually"""
)
SCARCITY = word_set("barely hardly rarely scarcely seldom")
HEDGE_PAIRS = {("all", "but"), ("just", "about"), ("had", "better"), ("'d", "better")}
NEGATED_ASIDES = word_set("avail charge cost doubt reason surprise time wonder")
# By preposition, the nouns that move a clause out of the writer's own world: "in her dream".
UNREAL_SETTINGS = {
    "in": word_set(
        "case dream event fantasy imagination nightmare opinion principle theory view word"
    ),
    "on": word_set("assumption condition"),
}
SOURCE_PREPOSITIONS = word_set("according")
CONDITION_MARKS = word_set("if unless whether lest provided providing assuming supposing")
# These bind a present or future clause as a condition does: "when he comes, we eat".
TIME_MARKS = word_set("when whenever once until till before after soon long")
FACT_MARKS = word_set("after although as because since though whereas when where while whilst once")
FACT_PREPOSITIONS = word_set("after by despite since upon while")
NEGATING_PREPOSITIONS = word_set("without")
FUTURE_WORDS = word_set("tomorrow tonight next soon")
# A relative clause on these picks out whoever fits, and there may be nobody.
OPEN_QUANTIFIERS = word_set(
    """all any anybody anyone anything each either every everybody everyone everything few those
    whatever whichever whoever"""
)
# Their object need not exist: "wants a car that flies".
SEEKING_VERBS = word_set(
    """ask await call crave demand deny desire dream expect fear hope hunt imagine lack look need
    order plan prefer prevent promise propose request require search seek urge want wish"""
)
CONTENT_NOUNS = word_set(
    """accusation allegation assumption belief chance claim fear hope idea impression lie myth news
    notion possibility report risk rumor rumour sign speculation story suggestion suspicion
    theory"""
)
# They have no progressive: "knowing the answer" is not "was knowing".
STATIVE_VERBS = word_set(
    """be believe belong concern consist contain have include know like love mean need own prefer
    realise realize regard remember resemble seem understand want"""
)
REPORTING_VERBS = word_set(
    """add admit allege announce answer argue ask assert assume believe claim comment complain
    concede conclude confirm contend declare deny estimate exclaim expect explain fear feel guess
    hope imagine insist maintain note predict promise reckon remark reply report say seem shout
    speculate state suggest suppose suspect tell think warn whisper write"""
)

# What a verb implies of its complement: first when it is asserted, then when it is negated.
# "+" it happened, "-" it did not, "o" unknown. A verb that is not listed implies nothing.
_INFINITIVE = {
    "+-": "bother dare happen manage remember",
    "-+": "fail forget neglect omit",
    "+o": "begin cause compel continue force help proceed start",
    "-o": "decline refuse",
}
_GERUND = {
    "++": "enjoy regret",
    "+o": "begin catch continue finish keep remember resume see spend start watch",
    "-o": "avoid escape",
}
_BARE = {"+o": "hear help make see watch"}
_FINITE = {
    "++": "forget realise realize regret resent",
    "+o": "discover know notice remember",
}
SIGNATURES = {
    (form, verb): signature
    for form, table in [("to", _INFINITIVE), ("ing", _GERUND), ("bare", _BARE), ("that", _FINITE)]
    for signature, verbs in table.items()
    for verb in verbs.split()
}
