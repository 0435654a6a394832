"""The pronouns, and the words around one that tell what it can stand for."""

from ...words import word_set
from .noun_classes import TIME_NOUNS

HE, SHE, IT, THEY = range(4)
PRONOUNS = {
    form: series
    for series, forms in [
        (HE, "he him his himself"),
        (SHE, "she her hers herself"),
        (IT, "it its itself"),
        (THEY, "they them their theirs themselves"),
    ]
    for form in forms.split()
}
PERSONAL_PRONOUNS = word_set("i me you he him she her we us they them")
# "Her Majesty" is a name.
HONORIFICS = word_set("eminence excellency highness holiness ladyship lordship majesty")
SPEECH_VERBS = word_set(
    """add admit announce answer argue ask claim complain cry declare deny exclaim explain inquire
    insist murmur mutter remark reply retort say scream shout tell warn whisper write"""
)
ANSWERING_VERBS = word_set("answer reply respond retort")
# Their subject has a mind, or is a body of people.
MINDFUL_VERBS = SPEECH_VERBS | word_set(
    """accuse agree arrest attend beg believe build buy call choose decide discover discuss dream
    drink eat enjoy expect fear feel find forget hate hear hire hope intend know laugh learn like
    listen live love marry meet nod notice pay plan pray prefer promise read realise realize refuse
    remember see sell sigh sing sleep smile speak talk teach thank think try understand visit wait
    walk want watch weep wish wonder"""
)
# "It" is their subject without standing for a thing: "it rained", "it upset me".
IMPERSONAL_VERBS = word_set(
    """amaze amuse anger annoy astonish bother cause dawn delight depend disappoint drizzle
    embarrass follow hail happen impress irritate lead matter mean occur please pour rain result
    sadden seem shock snow suffice surprise thunder upset worry"""
)
# These are impersonal when a clause follows: "it took an hour to", "it is said that".
EXTRAPOSING_VERBS = word_set(
    """agree announce appear argue assume be become believe claim come conclude confirm cost decide
    determine discover do emerge estimate expect fear feel find get help hope hurt know look make
    note pay propose prove recommend remain report reveal rumor rumour say show sound state strike
    suggest take think transpire turn understand"""
)
LINKING_VERBS = word_set("be become feel get grow look prove remain sound turn")
# Said of the weather, the hour or a state of affairs: "it was late", "it is a pity".
IMPERSONAL_PREDICATES = TIME_NOUNS | word_set(
    """accident alright awful certain chilly clear cloudy coincidence dark difficult duty early easy
    enough evident fair fault fine foggy fun funny hard idea important impossible late likely luck
    matter mistake natural necessary obvious odd ok okay over pity pleasure possible problem
    question rainy right shame so stormy strange sunny surprise thing true unclear unlikely use
    useless windy wonder worth wrong"""
)
# Their "it" is a deed or a fact, or part of an idiom: "did it", "doubt it", "made it home".
CLAUSAL_OBJECT_VERBS = word_set(
    """admit bear believe confess deny deserve do doubt expect explain face forget guess help
    imagine know manage mean mention prove realise realize regret remember risk say stand stop
    suppose swear think understand"""
)
# After these a plain pronoun may stand for the subject: "Ann took the dog with her".
PLACE_PREPOSITIONS = word_set(
    "above around before behind below beneath beside near round under upon with within"
)
