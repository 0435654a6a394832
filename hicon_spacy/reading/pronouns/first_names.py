"""Common first names that tell their bearer's gender. Those given to both are left out."""

from ...words import word_set

MALE_NAMES = word_set(
    """aaron abdul abdullah abraham adam adolf adrian ahmad ahmed alan albert alberto alexander
    alexei alfred ali allan allen andre andrew andy angus anthony anton antonio archie arnold arthur
    barack barry ben benjamin bernard bert bill billy bob bobby boris brad brian bruce bruno caleb
    carl carlos cecil charles charlie christopher chuck clarence claude clive colin craig cyril dan
    daniel danny darren dave david dennis derek dick diego dmitri dominic don donald doug douglas
    duncan dylan ed eddie edgar edmund eduardo edward edwin elijah emmanuel eric erik ernest ethan
    eugene evan felix ferdinand fernando francesco francis francisco frank franz fred frederick
    friedrich gabriel gareth gary geoffrey george gerald gilbert giovanni giuseppe gordon graham
    greg gregory hans harold harry hassan hector heinrich henri henry herbert herman horace howard
    hugh hugo hussein ian ibrahim igor isaac ivan jack jacob jacques jake james jason javier jeff
    jeffrey jeremy jerry jesus jim jimmy joe joel johann john johnny jon jonathan jorge jose joseph
    josh joshua josé juan julian julius justin karl keith ken kenneth kevin kurt kyle larry lawrence
    leo leon leonard lewis liam louis luca lucas ludwig luigi luis luke malcolm manuel marc marco
    marcus mario mark martin matt matthew maurice max michael miguel mike mikhail mohamed mohammad
    mohammed moses muhammad nathan ned neil nicholas nick nicolas nigel noah norman oliver omar
    oscar otto owen pablo patrick paul pedro percy pete peter phil philip pierre rafael rahul raj
    ralph ray raymond ricardo richard rick rob robert roberto roger ron ronald roy rupert russell
    ryan samuel scott sean sebastian sergei simon stanley stefan stephen steve steven stuart ted
    theodore thomas tim timothy toby todd tom tommy tony trevor victor vincent vladimir walter wayne
    wilhelm will william willie winston wolfgang yusuf zachary"""
)
FEMALE_NAMES = word_set(
    """abigail ada agatha agnes aisha alexandra alice alicia alison amanda amelia amina amy ana
    angela anita ann anna anne annie audrey barbara beatrice becky bella bertha beth betsy betty
    beverly bonnie brenda bridget brittany carla carmen carol caroline carolyn carrie catherine
    cathy cecilia charlotte cheryl chloe christina christine cinderella cindy claire clara claudia
    constance cynthia daisy debbie deborah denise diana diane donna dora doris dorothy edith edna
    eileen elaine eleanor elena eliza elizabeth ella ellen elsa elsie emily emma erica erin esther
    ethel eva eve fanny fatima fiona florence frances gertrude gina gladys gloria grace greta gretel
    gwen hannah harriet hazel heather heidi helen helena hilda hillary holly ida ingrid irene iris
    isabel isabella jacqueline jane janet janice jasmine jennifer jenny jessica jill joan joanna
    joanne josephine joy joyce judith judy julia julie juliet june karen kate katherine kathleen
    kathy katie kay kimberly kitty laura lauren leah lena lillian lily linda lisa liz lizzie lois
    louisa louise lucia lucy lydia mabel madeleine maggie margaret maria marian marie marilyn marina
    marjorie martha mary matilda maud maya meg megan melanie melissa mia michelle mildred miranda
    miriam molly monica nancy naomi natalie natasha nell nellie nicole nina nora olga olivia pamela
    patricia paula pauline peggy penny phoebe phyllis polly priya rachel rebecca rita rosa rose
    rosie ruby ruth sally samantha sandra sara sarah sharon sheila shirley sofia sonia sophia sophie
    stella stephanie sue susan susie suzanne sylvia tammy tanya teresa tess theresa tiffany tina
    ursula valerie vanessa vera veronica victoria violet virginia wendy yvonne zoe"""
)
NAMES_THAT_ARE_NOUNS = word_set(
    """bill bob chuck daisy dick don frank grace hazel heather holly iris jack jasmine joy kitty
    lily marina mark martin max nick penny ray rob rose ruby sally sue victor violet will"""
)
