"""The classes of words that decide whether a part of a sentence can stand alone."""

from ...words import word_set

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
    depending excluding followed following given granted including judging provided regarding
    speaking starting taken"""
)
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
    """appear arrive attend bear believe come cry die disappear enjoy enter escape fall flee go
    graduate hate hear injure kill know laugh leave like live love resign retire return rise run see
    sing sit sleep smile stand stay survive swim understand visit wait walk watch weep work wound"""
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
    """alike altogether among apart between both close combined common compatible different divorced
    each either engaged enough equal equivalent identical jointly married mutual mutually opposite
    other parallel related respective respectively separate separately similar simultaneously
    sufficient synonymous together"""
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
