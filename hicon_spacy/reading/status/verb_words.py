"""The words that govern a clause, and what they imply of it."""

from ...words import word_set

# A relative clause on these picks out whoever fits, and there may be nobody.
OPEN_QUANTIFIERS = word_set(
    """all any anybody anyone anything each either every everybody everyone everything few those
    whatever whichever whoever"""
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
# Their subject says or believes their complement.
CLAIM_VERBS = (REPORTING_VERBS - {"ask", "hope", "imagine", "seem"}) | word_set(
    """acknowledge advise affirm agree assure bet blog boast brag caution charge confess confide
    consider counter cry disagree disbelieve disclose dispute doubt emphasise emphasize figure
    forecast grumble guarantee hint hypothesise hypothesize imply indicate inform insinuate joke
    lament mention murmur mutter notify observe plead pledge point post presume proclaim protest
    quip reason reassure recount refute reiterate remind repeat respond retort rumor rumour scream
    snap stress submit swear testify text theorise theorize tweet vow yell"""
)
# Whoever does or makes one of these holds that its complement is false.
DENIALS = word_set("denial deny disagree disbelieve dispute doubt refute")
# These commit their subject to nothing.
MUSINGS = word_set(
    """ask dream fear hope hypothesise hypothesize imagine joke lie quip speculate speculation
    theorise theorize wish wonder"""
)
# Their negation belongs to their complement: "does not think that she left".
OPINION_VERBS = word_set("believe expect feel reckon suppose think")
# Their complement may be a demand: "insisted that they leave".
ORDERING_VERBS = word_set("advise agree insist plead suggest")
# A clause beside one of these may be what was said, heard or wished, and no statement.
ATTITUDE_VERBS = CLAIM_VERBS | word_set(
    """appear ask beg call continue decide demand dream gather hear hope imagine inquire lie look
    pray pretend propose read recall recommend request require rule seem sound trust understand urge
    wish wonder worry"""
)
FINDING_VERBS = word_set("find reveal show")
# As an aside, these take the clause from the writer: "He left, it seems".
_IMPRESSIONS = word_set("appear ask gather hear hope imagine recall seem understand")
ASIDE_VERBS = CLAIM_VERBS | FINDING_VERBS | _IMPRESSIONS
# In the first person and the present, these are the writer's own statement: "I must say that".
AVOWING_VERBS = word_set(
    "acknowledge add admit assure concede confess confirm mention note point report say stress tell"
)
# As an order, these tell the reader a fact: "Note that".
NOTING_VERBS = word_set("advise note notice notify observe recall remember")
# Not even what their complement takes for granted is real.
DREAM_VERBS = word_set(
    "assume dream fantasise fantasize hallucinate imagine picture pretend suppose wish"
)
# What follows with "how" is already so: "will explain how it works", but "will see how it goes".
EXPLAINING_VERBS = word_set("describe explain show teach understand")
QUESTION_VERBS = word_set("ask debate decide guess imagine inquire predict question wonder")
# "died before he finished": these may cut off what was to come.
INTERRUPTING_VERBS = word_set(
    """abandon act arrest block break cancel capture catch collapse crash defuse destroy detain die
    disappear disarm end escape expire explode extinguish fire fix flee grab halt intercept
    interrupt intervene kill leave quit remove rescue resign retire run save seize shoot sink stop
    tackle withdraw"""
)
# "came to love it" is a change; "came to fix it" is a purpose.
STATE_VERBS = STATIVE_VERBS | word_set(
    """accept appreciate define depend dominate embody expect hate recognise recognize rely
    represent respect rest symbolise symbolize trust value view"""
)
# They imply their infinitive only of their own subject: "chose to lead", but "chose him to lead".
SELF_VERBS = word_set("choose drive elect grow hurry like love rush serve start")
# In the passive these vouch for their infinitive: "was seen to leave".
OBSERVING_VERBS = word_set("find hear know make observe see show")
# Said with a verb that is happy or sorry, these report what was just learned or done.
LEARNING_VERBS = word_set("be discover find have hear know learn meet note read receive see")
# In the past these are felt about what was done, and not about a prospect: "was proud to serve".
AFTERTHOUGHTS = word_set("amazed astonished grateful proud relieved shocked surprised thankful")

_EMOTIONS = """alarm amaze amuse anger annoy appal appall astonish astound baffle bother delight
    depress devastate disappoint disgust dismay distress disturb embarrass excite frustrate horrify
    impress infuriate irk irritate offend outrage please puzzle relieve sadden shock sicken startle
    stun surprise thrill upset"""
_FEELINGS = """amazed angry annoyed ashamed astonished delighted disappointed embarrassed excited
    furious glad grateful happy mad pleased proud relieved sad shocked sorry surprised thankful
    thrilled unhappy upset"""
_VERDICTS = """amazing annoying awesome awful curious disappointing disturbing fortunate funny great
    interesting ironic lucky nice noteworthy odd pity regrettable remarkable shame shocking strange
    striking surprising telling tragic unfortunate weird wonderful"""
EMOTION_VERBS = word_set(_EMOTIONS)
REACTIONS = EMOTION_VERBS | word_set(f"{_FEELINGS} {_VERDICTS} good refreshing")

# What a word implies of its complement: when it is asserted, when it is negated, and, if there is
# a third sign, when it is neither. "+" it happened, "-" it did not, "o" unknown. By the form of
# the complement, or the preposition before it. Phrasal verbs are joined by "_".
_TABLES = {
    "to": {
        "+-": """begin bother choose condescend continue contrive dare deign elect enable get go_on
            grow happen live manage opt pause proceed remember serve start trouble turn_out venture
            able audacity cheek courage decency foresight fortune gall gut honesty honor honour
            initiative luck misfortune nerve pleasure privilege sense temerity""",
        "-+": "fail forget neglect omit unable",
        "+o": """cause coerce compel convince drive force grow_up hasten help hurry induce inspire
            lead learn like love persuade prompt prove rush spur tend brave careful careless clever
            crazy first foolish fortunate generous kind last lucky quick rude second silly slow
            smart stupid unlucky wise""",
        "-o": "decline refuse failure inability refusal impossible",
        "o-": """afford allow attempt care consent endeavor endeavour permit seek strive try ability
            chance effort energy mean opportunity possible strength time""",
        "o+": "cease hesitate",
    },
    "ing": {
        "++": "appreciate enjoy regret relish resent",
        "+-": "begin bother commence continue end_up go go_on keep keep_on resume start wind_up",
        "+o": """carry_on catch come complete discover dislike feel film find finish hate hear leave
            get have like lie love notice observe photograph remember see send sit spend spot stand
            try waste watch busy comfortable difficulty fun problem time trouble""",
        "-+": "avoid escape resist",
        "-o": "evade forgo miss_out prevent skip",
        "o+": "cease give_up quit stop",
    },
    "bare": {"+o": "have hear help make see watch", "+-": "dare let"},
    "done": {"+o": "find get have keep leave see"},
    "that": {
        "+++": f"""{_EMOTIONS} {_FEELINGS} {_VERDICTS} appreciate conceal deplore despise detest
            forget hate love marvel mourn overlook relish regret rejoice resent unaware
            oblivious""",
        "++": """aware care comprehend conscious detect discover disregard dislike figure_out
            find_out grasp ignore know learn like matter mind mindful notice realise realize
            recognise recognize remember spot reveal see understand""",
        "+-": "true turn_out",
        "-+": "false untrue",
        "+o": """apparent clear demonstrate emerge ensure establish evident find happen illustrate
            mean obvious plain prove recall show transpire undeniable verify""",
    },
    "from": {
        "-+": "abstain desist refrain",
        "-o": """ban bar block deter dissuade keep preclude prevent prohibit rescue restrain save
            spare stop""",
        "+o": """benefit come earn gain learn make profit recover result return suffer exhausted
            tired""",
    },
    "in": {
        "+-": "succeed successful",
        "-+": "fail unsuccessful",
        "+o": """assist culminate delight engage help indulge participate persist result specialise
            specialize active correct critical crucial effective helpful instrumental involve kind
            prompt right wrong difficulty problem progress role success trouble""",
    },
    "to ing": {
        "+o": "around contribute devote lead react resort return revert take accustomed addicted"
    },
    "into": {"+o": "bully coax coerce con fool force lure pressure shame talk trick"},
    "for": {
        "+++": "apologise apologize forgive thank thanks grateful sorry thankful",
        "+o": """admire applaud award commend congratulate criticise criticize fine fire honor
            honour jail know praise punish rebuke reward scold famous notorious""",
    },
    "of": {
        "+o": """ashamed consist proud sick tire tired experience habit history honor honour luxury
            enjoyment middle midst misfortune mistake pleasure privilege process result""",
    },
    "on": {"+o": "compliment concentrate congratulate congratulation pride thrive"},
    "at": {"+o": "excel succeed work adept good great skilled"},
    "with": {"+o": "away help busy"},
}
SIGNATURES = {
    (form, word.replace("_", " ")): signature
    for form, table in _TABLES.items()
    for signature, governors in table.items()
    for word in governors.split()
}
# Claims without a finite clause: "claims to have won", "denied stealing", "accused her of lying".
CLAIMS = {
    (form, word)
    for form, governors in {
        "to": "allege believe claim consider profess purport report rumor rumour say suspect think",
        "ing": "acknowledge admit allege confess confirm deny describe mention recall report",
        "bare": "believe claim consider declare report say think",
        "done": "believe claim consider declare fear presume report say think",
        "of": "accuse boast suspect",
        "to ing": "admit confess plead",
        "for": "blame",
        "with": "charge credit",
        "about": "boast brag complain lie",
        "as": "quote",
    }.items()
    for word in governors.split()
}
