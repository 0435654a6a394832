"""The closed classes of words that decide whether a text asserts an event."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NEGATIVE_WORDS = _words("no none nobody nothing neither nor nowhere never noone not n't n’t zero")
HEDGES = _words(
    """allegedly almost apparently arguably barely conceivably doubtless hardly hopefully
    hypothetically ideally likely maybe nearly ostensibly perhaps possibly potentially practically
    presumably probably purportedly rarely reportedly reputedly scarcely seemingly seldom
    supposedly theoretically unlikely virtually"""
)
# Nouns and prepositions that move a clause out of the writer's own world: "in her dream".
UNREAL_SETTINGS = _words("dream fantasy imagination nightmare opinion principle theory view")
SOURCE_PREPOSITIONS = _words("according")
CONDITION_MARKS = _words("if unless whether lest provided providing assuming supposing case")
# These bind a present or future clause as a condition does: "when he comes, we eat".
TIME_MARKS = _words("when whenever once until till before after soon long")
FACT_MARKS = _words("after although as because since though whereas when where while whilst once")
FACT_PREPOSITIONS = _words("after by despite since upon while")
NEGATING_PREPOSITIONS = _words("without")
FUTURE_WORDS = _words("tomorrow tonight next soon")
# A relative clause on these picks out whoever fits, and there may be nobody.
OPEN_QUANTIFIERS = _words(
    """all any anybody anyone anything each either every everybody everyone everything few those
    whatever whichever whoever"""
)
# Their object need not exist: "wants a car that flies".
SEEKING_VERBS = _words(
    """ask await call crave demand deny desire dream expect fear hope hunt imagine lack look need
    order plan prefer prevent promise propose request require search seek urge want wish"""
)
REPORTING_VERBS = _words(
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
