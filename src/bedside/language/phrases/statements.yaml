# Whether a clause is asserted, of what, and of when. In `marked` text, § is a subject, @ its own.

# What stands around a number or a code and shows its kind. These match `folded` text.
other_thing: |
  (vitamin | room | suite | apartment | apt | unit | gate | floor | building | lot | bed | bay | form | plan
    | policy | group | member | confirmation | reference | authori[sz]ation | auth | ticket | case | order
    | account | denial | remark | reason | rejection | error | access | verification | security | zip | postal
    | promo | prescription | rx | extension | claim(?= n) | phone | fax | call | dial | at | subscriber
    | your id | your(?= code) | tax)( (number | no | code | id | is | was | of | us))*$
about_codes: |
  cod(e | es | ed | ing)
  (bill | diagnos | categor | valid | terminat | discontinu | payer | reimburs | character | digit | submit
    | specific | chart | assign | reject | icd)\w* | dx | hcpcs | claims? | header | parent | active | use
  means? | stands? for | what('?s| is)$ | denial | denied | accepted | [a-z]\d\d \d\w*
icd10cm: i ?c ?d\w* | diagnosis | dx
hcpcs: hcpcs | hick ?picks | [jgq] codes? | level ii
ndc: n ?d ?cs? | national drug code
npi: n ?p ?is? | provider (identifier | number)
rxcui: |
  rx ?(cui | norm)(( (concept | id | identifier | code | number))* | .{0,50} (is | be))$
  (what | which)('?s)? ~3 rx ?(cui | norm).{0,80}$

thing: |
  code | one | number | ndc | npi | drug | medication | medicine | product | provider | doctor | physician
  concept
refers_back: |
  (that | this | the same) <thing> | the <thing>(?= (is | was | has | does | can | needs | means | itself)\b)
  (both | neither | either | each | none | all( three| four| five)?)( of (them | those
    | these))?( <thing>s?)?(?=( \w+ly)? (is | are | can | will | look | check | work)\b) | they (both | all)
  (those | these) <thing>s
  (that | this | which | those | these)(?= (are | would | should | can | will | go | work | mean | stand
    | just | \w+s | \w+ly)\b)
  (that | this)(?=$ | \s(billable | valid | okay | good | fine | still | on | as)\b) | ^doctor \w+ | it | they
  them | he | she
stays_on_subject: |
  <refers_back> | its | sure | billable | parent | shortage | labeler | enrolled | excluded | opted
plural: both | neither | either | each | none | those | these | all | they | them
by_place: |
  ^((only | just) )?the ((first | former | second | third | last | latter)( one| code)? | first (two
    | three))(?= (is | are | can | does | needs | has | will | means)\b)
opening: |
  ^((no (problem | worries) | yes | yeah | yep | no(?= [,:-] | $) | nope | okay | sure | well | so | and
    | also | now | oh | (right | correct)(?= ,) | actually | sorry | unfortunately | good news | all right
    | great | absolutely | then | of course | careful | done | thanks | thank you | [,:-])( (?=\S))?\b)+
noise: |
  (?<=§ )(that | it)(?= is)
  (?<=is )(considered | (listed | flagged | marked | treated | regarded | showing) as) | er
icd_in_full: i ?c ?d ?(10 | ten)( ?c ?m)?
no_then_subject: ^no(?= § (?!short) | \s(the | that | this) )
starts_with_verb: ^(is | are | was | has | can | needs | requires | does | will | means | covers | falls)
has_own_subject: |
  i | you | your | we | me | there | is | are | was | let | please | use | thanks? | has | have
  the \w+ \w+ed
field: ^(((not | non) )?billable( code)?$ | (?=(\w+ ){1,2}[:?-] (yes | no | true | false)$)\w+)
describing_field: ^~1 (description | descriptor | definition | meaning | title | status) [:]
describing_column: ^(condition | diagnosis) [:]
list_of_subjects: § ((, | (, )?(and | or | nor)) § )*(, )?(and | or | nor) §
ellipsis: ^@( itself)? (is | are)( not)?(?=( too| either| as well)?$)
borrowed: (an? )?(billable | valid | active | header | in shortage)
auxiliary: is | are | was | does | has | can | will | would
inverted: |
  ^<auxiliary> (i | we | there | it | they | he | she | ~3 @ | (that | this | those | these
    | both)( <thing>s?)?)
before_question: ^[^@]*(\b(if | whether) | ,(?= (is | can | does) ))
question_order: ((and | so) )?(is | are | was | does | has | can) (@ | there | it | that | this)
tag: ^((@ | is | not | right | correct | true) ?)*$
asks: |
  \? | what | which | who | where | whether | if | (is | are | does | can) (§ | it | that | this | i | we)
  tell me | check | look up | explain
asks_openly: what | which(?! is) | who | how | why | where | or(?! not) | ^(can | could | would) you

paper: |
  claims? | referral | auth | authori[sz]ation | coverage | order | request | prescription | appeal | card
  policy | denial | approval | plan | form
# What follows is said of the claim or the referral, and not of the code on it.
paperwork: (the | your | that | my | our) ~1 <paper>
its_status: ^it .*\b(valid | active | good | expire[ds] | inactive | terminated | removed)(?! code)
about_paperwork: <paper> ~1 (for | with | lists | has | shows | under) ~2 @
only_mentioned: |
  <about_paperwork> | (under | of | than | from | below | beneath | within)( the| code| category)* @
  (needs? | requires? | add | more specific)\b[^@]*(?<! on)(?<! for)(?<! to)(?<! after)(?<! code) @
condition: ^(if | whether | unless)
not_asserted: |
  if | unless | suppose | assum(e | es | ing) | not have access | no way | checking | looking (up | into)
  mistaken | myth
  (can not | unable to | not able to) (confirm | say | tell | verify | check | look | promise | guarantee)
  misconception
  (let me | will | to | can(?! confirm) | should | please) ((just | double) )?(check | look | verify | confirm
    | see | find out)
  (you | they | someone | office | doctor) ((just | had | have | are | were) )?(said | says? | asked | asking
    | mentioned)
  (you | they | people | coders | to) ~1 (wrote | thought | think | believe | heard | want to know)
  you (told | gave) | told you | were told | i (said | heard | noted | have noted | will note)
other_time: |
  used to(?! (code | report | describe | bill | indicate)) | previously | formerly | originally
  back (then | in) | older | at (the | that | one) time | in the past | (last | next) (fiscal )?year
  icd ?(9 | nine | 11)
  (was | were) (~3 (until | before | through | prior | once) | ((still | once | not | an?) )*(billable | valid
    | active | enrolled | in shortage | the code))
  will (be | become) \w+ ~2 (from | starting | next | after)
  (before | prior to) (that | then | the | oct | apr | jan | jul | fy | 20)\w*
# A change in the past still holds today.
has_changed: |
  ended | terminated | deleted | discontinued | retired | removed | replaced | added | reinstated | expire[sd]
  became | stopped | no longer
year: \d{4} | / \d\d | twenty | thousand
other_day: <has_changed> | born | birth\w* | dob
on_a_day: (on | for | as of | service | dos | dated | visit | from)( (is | was | of | the))*$
corrects: |
  sorry | correction | i meant? | misspoke | my mistake | scratch that | apolog\w+ | let me correct | wait
  actually | (that is | i was) wrong
still_looking: moment | second | minute | let me | hold
# A clause of some length that is neither about the subject nor about the agent's own looking.
drifts: ^(?!(i | let | thanks? | one | just | according | here)\b)[^@ ]+( [^@ ]+){5,}$

# A yes or a no to the caller's question.
before_answer: |
  ^((well | oh | okay | so | actually | unfortunately | (i am )?sorry | (i )?checked | thanks | (good
    | bad) news | sadly | (good | great) question | short answer | in short | all right | i am afraid(?! not)
    | i (believe | think) | (it )?looks like | and | [,:-])( (?=\S))?)+
  ^.*\b(so | answer is)(?= (yes | no)\b)
it_is: |
  (it | that | they | he | she | there | you | §) ((sure | certainly | definitely) )?(is | are | does | do
    | has | will | can | may)
ends: (?=$ | \s[,:;-] | \s(yes | yeah | no)$)
subject_next: (?= (§ | the | that | this | not)( |$))
says_no: |
  (no | nope | nah | negative | (i am )?afraid not | <it_is> not( anymore)? | (absolutely | definitely
    | certainly) not | not (according to ~3 \w+ | anymore | any longer | at all | quite | currently
    | right now | at the moment | alone | by itself | on its own | as is) | (it | that) does not look like it
    | (that is )?(false | incorrect | not (true | correct | right | the case)))<ends>
  (no | nope)<subject_next>
agrees: |
  (((that is | you are) )?(correct | exactly | true) | (that is | you are) right | you (have )?got it
    | confirmed)<ends>
says_yes: |
  <agrees>
  (yes( on both counts| to both)? | yeah | yep | yup | absolutely | definitely | indeed | sure is
    | affirmative | you bet | go (right )?ahead | <it_is>( indeed)?)<ends> | (yes | yep | yeah)<subject_next>
