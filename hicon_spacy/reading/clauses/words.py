"""The classes of words that decide whether a part of a sentence can stand alone."""

from ...words import word_set
from ..status.verb_words import STATIVE_VERBS

ARTICLES = ("a", "an")
RELATIVE_PRONOUNS = word_set("who whom which that")
PLAIN_JOINERS = word_set("and but yet so")
NEGATIVE_JOINERS = word_set("or nor")
# Without the clause that these open, a statement with "be" says little: "was ten when he left".
TIME_LINKS = word_set("after as before once since when where while")
PARTICIPLE_LINKS = word_set("although though when while whilst")
# What is said of such a phrase depends on all the rest: "only Tom came and sang".
LIMITERS = word_set(
    """alone another average exactly few fewer first half just last least less little main majority
    merely most neither next no nobody none nothing only percent same second sole third total under
    % wrong"""
)
# They speak of a noun in one clause alone.
FOCUS_WORDS = word_set("also especially even particularly then")
# A relative clause on these need not have a gap for them: "the way she sang".
CIRCUMSTANCES = word_set(
    """afternoon amount day degree evening extent hour instant kind manner minute moment month
    morning night one place rate reason sort thing time type way week year"""
)
# By the word that opens a relative clause, the prepositions that can stand in for it.
SETTINGS = {"where": word_set("at in inside on"), "when": word_set("at during in on")}
# Their subject is often the whole clause before them: "It rained, causing delays".
RESULT_VERBS = word_set(
    """allow bring cause create enable end explain force give help lead leave make mean prevent
    prompt provide put result spark trigger"""
)
# Their participles serve as prepositions or comments.
IDLE_PARTICIPLES = word_set(
    """according assuming barring based beginning combined compared concerning considering coupled
    depending excepting excluding followed following given granted including judging notwithstanding
    owing pending provided regarding respecting speaking starting taken"""
)
# They do not do what a gerund after them says: "had trouble finding it".
EFFORT_NOUNS = word_set("difficulty fun luck point problem success trouble use")
# A participle after these says what went on meanwhile: "sat there, writing a novel".
POSTURE_VERBS = word_set("be come go hang kneel lie remain run sit stand stay wait walk")
# Their participles name a state that lasts: "a town located on the coast".
LASTING_VERBS = word_set(
    "base call connect cover dedicate entitle know locate name own situate surround title use"
)
# Said of a thing, they have no progressive: "a path leading to the sea".
PLACING_VERBS = word_set(
    "border connect cover date face feature involve lead link measure overlook represent surround"
)
# They name a state, whatever their subject: "fearing layoffs" is not "were fearing".
STATE_VERBS = STATIVE_VERBS | word_set(
    "adore deserve despise dislike distrust doubt fear hate lack owe possess suspect"
)
# Taggers take their past for the base form.
UNCHANGED_PASTS = word_set("beat burst cast cut hit hurt let put quit read set shut split spread")
# After two passives, these go with the second alone: "was arrested and taken to jail".
GOVERNED_PREPOSITIONS = word_set("into of to with")
# They seldom take an object, so they neither share one nor stand in the passive.
INTRANSITIVE_VERBS = word_set(
    """agree appear arise arrive awake become blush bow collapse come cough cry dance die disappear
    emerge escape fall flee frown gasp go graduate grin groan grow hesitate jump kneel laugh leave
    lie listen live look nod pause remain resign retire return rise run scream shout shrug sigh sit
    sleep smile speak stand stay stop stumble swim talk travel turn wait wake walk weep work yawn"""
)
# Their passive can keep an object: "was given a fine".
TWO_OBJECT_VERBS = word_set(
    """allow ask assign award charge deny fine give grant hand offer pay promise send show teach
    tell"""
)
# Their object does what their gerund says: "caught him stealing".
WITNESS_VERBS = word_set("catch find hear keep leave notice see watch")
# Their subject does not do, or does not do alone, what their infinitive says.
NO_CONTROL_VERBS = word_set("be have help take")

# What these say of a joint subject, they say of each member.
INDIVIDUAL_VERBS = word_set(
    """admire adore appear arrive attend believe come cry dance die disappear dislike enjoy enter
    escape fall fear feel flee go graduate hate hear jump know laugh leave like listen live love
    prefer remember resign retire return rise run scream see shout sing sit sleep smile speak stand
    stay study survive swim travel understand visit wait wake walk watch weep work"""
)
# So do these, if their object is no certain thing or amount: "bought apples", but "bought a house".
BARE_OBJECT_VERBS = word_set(
    """bake bring buy cook drink drive eat export grow import learn need order own paint play read
    receive sell smoke teach use want wear write"""
)
# These take their objects as a group: "mixed oil and water".
COLLECTIVE_VERBS = word_set(
    """add align alternate amount assemble associate average balance beat blend bridge
    collect combine compare compose comprise confuse connect consist constitute contrast coordinate
    couple differentiate distinguish divide equal equate exchange form fuse gather group integrate
    introduce join juggle link marry match mean measure merge mingle mix number outnumber pair range
    reconcile relate reunite separate span split stir swap switch total unify unite weigh whisk"""
)
COLLECTIVE_WORDS = word_set(
    """adjacent akin alike altogether among analogous apart between both close collectively combined
    common comparable compatible complementary connected contradictory different dissimilar distinct
    divorced each either engaged enough equal equally equivalent estranged identical immiscible
    incompatible indistinguishable inseparable interchangeable interdependent jointly linked married
    miscible mutual mutually opposite other parallel perpendicular related respective respectively
    separate separately similar simultaneously sufficient synonymous together unequal united
    unrelated"""
)
PLURAL_PRONOUNS = word_set("all our ourselves their theirs them themselves they us we yourselves")
SHARED_PREPOSITIONS = word_set("about at in on to")
COLOURS = word_set("black blue brown gold gray green grey orange pink purple red white yellow")
# Pairs that name one thing.
FIXED_PAIRS = frozenset(
    tuple(pair.split("+"))
    for pair in word_set(
        """alive+well art+craft bacon+egg bed+breakfast bit+piece bow+arrow bread+butter
        cat+mouse cause+effect check+balance fish+chip flesh+blood give+take gin+tonic hide+seek
        husband+wife law+order life+death mac+cheese macaroni+cheese man+wife nut+bolt odd+end
        part+parcel pro+con research+development rhythm+blue rock+roll room+board safe+sound
        salt+pepper sick+tired supply+demand sweet+sour track+field trial+error up+down wear+tear"""
    )
)
