"""Nouns by the pronouns that can stand for them, as lemmas."""

from ...words import word_set

MALE_TITLES = word_set("mr mr. mister sir lord monsieur herr signor señor master")
FEMALE_TITLES = word_set("mrs mrs. ms ms. miss madam madame mademoiselle dame frau signora señora")
MALE_NOUNS = MALE_TITLES | word_set(
    """abbot archbishop bachelor baron bishop boy boyfriend bridegroom brother bull cardinal chap
    cock count czar dad daddy duke earl emperor father fellow friar gentleman god godfather
    grandfather grandpa grandson groom guy husband imam king knight lad landlord man monk nephew
    papa patriarch pope priest prince rooster schoolboy son squire stepfather stepson sultan tsar
    uncle waiter widower wizard"""
)
FEMALE_NOUNS = FEMALE_TITLES | word_set(
    """actress aunt auntie ballerina baroness bride countess damsel daughter duchess empress fairy
    girl girlfriend goddess godmother governess granddaughter grandma grandmother granny heiress hen
    heroine hostess housewife lady landlady lass maid maiden mama mamma matron mistress mom mommy
    mother mum mummy niece nun princess queen schoolgirl sister stepdaughter stepmother waitress
    widow wife witch woman"""
)
PERSON_NOUNS = word_set(
    """accountant activist actor admiral adult adviser advisor agent aide ambassador analyst
    applicant apprentice architect assistant astronaut athlete attacker attorney author baker banker
    barber beggar blacksmith blogger boss boxer builder burglar butcher butler buyer campaigner
    candidate captain carpenter cashier celebrity ceo champion chancellor chef chief citizen
    civilian classmate clerk client clown coach colleague colonel comedian commander commissioner
    commuter companion composer conductor constable consultant consumer cook coroner correspondent
    councillor cousin criminal critic customer dancer dealer defendant deputy designer detective
    dictator diplomat director doctor dr dr. driver editor employee employer enemy engineer
    entrepreneur executive expert explorer fan farmer fighter firefighter folk follower foreigner
    founder friend gardener general giant governor graduate guard guest guide heir hero host hunter
    immigrant individual inhabitant inspector instructor inventor investigator investor journalist
    judge juror keeper kid killer lawmaker lawyer leader lecturer lieutenant lodger lover magistrate
    manager mate mayor mechanic member merchant messenger migrant miller miner minister monarch mp
    murderer native neighbor neighbour nurse officer official opponent owner painter parent
    participant partner passenger pastor patient peasant people performer person philosopher
    photographer pilot pirate player plumber poacher poet police preacher premier president
    principal prisoner producer prof prof. professor programmer prophet prosecutor protester pupil
    reader rebel referee refugee relative reporter representative researcher resident rider rival
    robber ruler runner sailor scholar secretary seller senator sergeant servant settler shareholder
    shepherd sheriff shopkeeper shopper sibling singer slave soldier speaker spouse spy stranger
    student supervisor supporter surgeon survivor suspect tailor taxpayer teacher teen teenager
    tenant thief trader trainer traveler traveller troop tutor twin user vet veteran victim viewer
    villager visitor volunteer voter warrior winner witness worker writer youngster youth"""
)
# They name a person, if nothing else is known of the word: "geologist", "librarian".
PERSON_ENDINGS = ("ist", "ian", "person", "ologer", "grapher", "keeper")
# These name tools as often as persons.
AGENT_ENDINGS = ("er", "or")
# Common exceptions to those endings.
THING_NOUNS = word_set(
    """anchor banner border butter center centre chamber chapter checklist color colour computer
    container corner counter dinner disaster finger flavor flower folder hammer harbor helicopter
    ladder laser letter lever liquor matter meteor mirror monitor motor paper pepper playlist poster
    powder printer quarter reactor river rubber scooter sector sensor shelter shoulder shower silver
    slipper soccer supper sweater theater tower tractor trailer trouser water weather"""
)
# Each is "he" or "she" to those who know it, and "it" to others.
CREATURE_NOUNS = word_set(
    """animal ant ape baby bat bear beast bee beetle bird buffalo butterfly calf camel cat
    caterpillar cattle chameleon chick chicken child chimpanzee cow crab creature crocodile crow cub
    deer dinosaur dog dolphin donkey dove dragon duck eagle elephant fish fly fox frog ghost giraffe
    goat goose gorilla hare hawk hippo horse hound hyena infant insect jackal kitten lamb leopard
    lion lizard mare monkey monster mosquito mouse mule owl ox parrot penguin pet pig pigeon pony
    puppy rabbit rat robot shark sheep snail snake sparrow spider squirrel swan tiger toad tortoise
    turtle whale wolf worm zebra"""
)
GROUP_NOUNS = word_set(
    """administration agency airline alliance army association audience authority band bank board
    business cabinet campaign charity church class club coalition college commission committee
    community company congress corp corp. corporation council couple court crew crowd department
    enterprise faction family federation firm fleet force foundation gang government group herd
    hospital inc inc. industry institute institution jury league ltd ltd. majority maker
    manufacturer military ministry mob nation navy network newspaper office opposition organisation
    organization pair panel parliament party population public regime regiment retailer school
    senate service side society squad staff startup team tribe union university"""
)
# "It" after one of these stands as often for the whole clause.
ABSTRACT_NOUNS = word_set(
    """advice aim amount answer area aspect attempt basis beginning belief benefit care cause
    challenge chance change choice concern control cost danger death depth desire difference effect
    effort ending evidence experience fear feeling form fun future goal growth help history hope
    idea impact interest issue knowledge lack level life look loss love luck meaning nature need
    noise opinion part past place point power pressure problem process progress purpose quality
    question rate response risk role rule scope sense sight sign size sound state step strength
    style subject success support thing thinking thought topic trend trouble truth understanding use
    value view voice word work world"""
)
ABSTRACT_ENDINGS = ("ness", "ity", "tion", "sion", "ance", "ence", "ism", "hood")
UNMARKED_PLURALS = word_set("cattle clergy folk people personnel police")
TIME_NOUNS = word_set(
    """afternoon age april august autumn century dawn day decade december dusk evening february
    friday hour instant january july june march may midnight minute moment monday month morning
    night noon november o'clock october period saturday season second september spring summer sunday
    thursday time today tomorrow tonight tuesday wednesday week weekend while winter year
    yesterday"""
)
# Parts of set phrases and measures, to which no pronoun refers: "in fact", "three miles".
EMPTY_NOUNS = TIME_NOUNS | word_set(
    """% addition anything behalf bit case cent course deal degree dollar doubt end everything
    example extent fact favor favour front inch instance kilometer kilometre kind length manner
    means meter metre middle mile nobody none nothing order percent pound reason regard respect
    result sake something sort spite term top way"""
)
# They agree as the noun after "of" does: "a lot of people".
QUANTITY_NOUNS = word_set(
    """all any billion both bunch couple crowd dozen few flock group half handful herd hundred lot
    majority many million most much number one pair percent plenty rest several some third
    thousand"""
)
