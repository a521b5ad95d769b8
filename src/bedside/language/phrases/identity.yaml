# What the other party gives as proof.
name: |
  names? | surname
  who (am i | is this | is calling | do i have | i am speaking | is the patient | is it for | is this for)
birth: birth | born | birthday | birthdate | dob | d\.?o\.?b | bday
member_id: |
  (member | subscriber | insurance | policy | membership | plan | medicare | medicaid)('s)?
    (id | i d | number | no)
  id | i d | identification number | (on | from | off) (my | your | the | his | her) ~2 card
other_number: |
  phone | cell | callback | zip | social | prescription | claim | reference | order | npi | fax | confirmation
verify: verif\w+ | identity | identify
corrects: no | sorry | i mean | actually | wait | make that | scratch that
asks_for_patient: |
  (speaking | talking | speak | talk | chatting) (with | to) | is (this | that) | reached | calling for
  looking for | is ~3 (there | available | home) | are you | trying to reach | do i have
  (call | message) is for
is_patient: |
  <agrees> | ^(\w+ )?(you are | it is$) | (this | that | it) is (me | she | he | her | him) | speaking
  you (got | have) (her | him | me)
is_not_patient: |
  ^no | not (here | home | available | in | me) | wrong number | (his | her) <relative>
  (he | she) is (out | at | asleep | in)
introduces: |
  name is | name's | names? | this is | it is | i am | patient( is)? | member( is)? | for | about | of | under
  <relative>
states_name: name | name's | names | this is | it is | patient
not_a_name: |
  \w{3,}ing(?<!sterling)(?<!irving)(?<!fleming)(?<!manning) | call | check | need | want | sorry | hello | hi
  hey | good | fine | date | <birth> | member | id | number | name | first | last | patient | (?!bill$)<item>
  blood | nurse | insurance | urgent | really | today | tomorrow | next | new | tell | give | know | rather
  worried | afraid | <relative> | morning | afternoon | evening | question | quick | status | <weekday>
  january | february | july | september | october | november | december | nope | nothing | never | forget
  kind | <number> | full | same | hurry | skip | remember | hold | wait | read | look | hang | second | minute
  mine | myself | card | handy | time | private
speaks_for: |
  my <relative> | behalf | (his | her | patient's | patient) (name | date | birth | birthday | is)
  (he | she) was born
someone_else: |
  (about | for | on | is | was | does | did | has | check | what | when) my
    (ex | boyfriend | girlfriend | roommate | coworker | employee | tenant | <relative>)
  my (ex | <relative>)'s ~2 <item>

# What a record holds.
item: |
  prescriptions? | scripts? | refills? | medications? | medicines? | pills | tablets | inhaler
  doses? | orders?
  appointments? | visits? | results? | labs? | tests? | work | bloodwork | panel | scan | mri | ct | x ray
  ultrasound | biopsy | mammogram | colonoscopy | screening | screen | culture | a1c | cholesterol | ldl
  levels? | count | pressure | surgery | procedure | referral | authorization | auth | claims? | balance
  bill | payment | copay | deductible | coverage | plan | policy | premium | diagnosis | chart | records?
  file | account | address | number | email | birth | birthday | id | <clinician> | therapy | treatment
  session | allerg\w+ | follow up | checkup | check up | physical | report | notes? | infusion | injection
  vaccine | shot | pharmacy | insurance | statement | fill | shipment | delivery | pathology | imaging | swab
  contact | subsidy | out of pocket | supplies | studies | study | wound | incision | sample | consult\w* | exam | appeal | benefits | <clinical>
clinical: |
  <medicine_name> | hiv | std | sti | chlamydia | gonorrhea | syphilis | herpes | hepatitis | cancer | tumou?r
  \w*diabet\w+ | pregnan\w+ | depression | anxiety | bipolar | schizo\w+ | asthma | copd | hypertension
  \w+emia | \w+ology | \w+ologist | psychiatr\w+ | chemo\w* | dialysis | biopsy | mri | ct | mammogram | a1c
  cholesterol | thyroid | rehab | \w{3,}itis | \w+ectomy | \w+oscopy | \w{4,}osis(?<!diagnosis) | strep
  covid | potassium | kidney | liver | prenatal | antidepressants? | birth control
  blood (pressure | thinner | sugar) | ultrasound | pneumonia | fracture | infection | inr | psa | tsh | pap
  contracepti\w+ | antibiotics? | urinary | bone density | blockages? | seizures?
  lupus | shingles | herniated | hernia | impetigo | eczema | gout | migraines? | ulcers? | cysts? | polyps?
  nodules? | lesions? | lump | mass | \w+(oma | pathy | plasty | algia | otomy | ogram)(?<!program)(?<!sympathy)
  dementia | alzheimer's | parkinson's | epilepsy | stroke
  heart (failure | attack | disease | murmur | medication) | a ?fib | apnea | adhd | ptsd | autism | miscarriage | abortion | fertility | ivf | uti
  clots? | concussion | transplant | pacemaker | stent | cataracts? | enzymes | hemoglobin | creatinine
  glucose | triglycerides | ferritin | vitamin (d | b12) | thc | cocaine | opioids? | counsell?ing
  hpv | behavioral health | addiction | radiation | cardiac | inhaler
particular: |
  <weekday> | tomorrow | yesterday | (last | next) (week | month) | <month>
  \w+ (street | avenue | road | lane | boulevard | campus)
  doctor (?!(is | will | can | has | and | or | to | about | for | may | would | should | if | who | in | at
    | on | first | directly | s) )\w+(?<!\w's)
  cvs | walgreens | walmart
  (?<!from )(?<!calling )(aetna | cigna | humana | anthem | kaiser | blue cross | united ?healthcare)
  the (\d+(st | nd | rd | th) | \w+(teenth | ieth) | fourth | fifth | sixth | seventh | eighth | ninth
    | tenth | eleventh | twelfth)
state: |
  ready | (re)?filled | shipped | mailed | picked up | expired? | approved | denied | rejected | declined
  pending | paid | processed | (came | come | are | is) back | (are | is | came) in$ | normal | abnormal
  negative | positive | elevated | high | low | benign | clear | fine | active | inactive | lapsed
  terminated | overdue | due | met | cancell?ed | on hold | (under | in) review
  (went | gone) (through | out | up | down) | (sent | called) (in | over | to) | renewed | prescribed
  ordered | discontinued | increased | lowered | changed | waiting | adjusted
  (scheduled | booked | set | confirmed) (for | with | on | at) | left | remaining | showed | shows
  looks? (good | great) | flagged | signed | out for delivery | on (its | it is | the) way | turned down
  ran out | out of refills | in range | unremarkable | malignant | collections | no refills
  nothing (to worry | concerning | unusual) | on the shelf | in the bin | reactive | detected | improved
  worse | (within | out of | outside) ~2 range | looks? (fine | okay) | stable | no show | not covered
  dispatched | outstanding | went out | on back ?order
patient: you | he | she | the (patient | member) | your <relative> | (mr | mrs | ms) \w+
of_another: he | she | his | her | your (ex | <relative>)('s)?
third_person: he | she | him
adverb: \w+ly | still | also | already | do | does | not | all | last | just | now | indeed
owned: (your | his | her | their | (?!today | let | one | \w+ologist)\w+'s) ~3 <item>
known_item: |
  (your | his | her) ~3 (appointment | visit | balance | surgery | procedure | claim | bill)
    (on | with | at | of | from | this | next | tomorrow)( \S+){0,3}
surely_personal: |
  (your | his | her) ~2 <item> (is | are | was | were | has | have | came | shows?) (<adverb> )*<state>
  (i (can )?see | i am (showing | seeing)) (that )?(you | your | he | she | his | her)
  <patient> (<adverb> )*(owes? | takes | tested)
personal: |
  <patient> (<adverb> )*(have | has | had | got | have got | has got)
    (?!to | any | questions | a (good | great | nice) | reached | the right | your | his | her )~4 <item>
  <patient> (are | is | was | were | have been | has been)
    (<adverb> )*(scheduled | booked | due | overdue | down for | set for | taking | on (?!the (line | phone)
    | hold | a recorded | with | your way)\w+ | prescribed | diagnosed | admitted | discharged | seen
    | treated | enrolled | covered | eligible | allergic | pregnant | referred | seeing | in (room | surgery
    | the (icu | hospital) | recovery | for) | a patient | checked in | last | billed | charged | approved
    | being treated | out of refills | listed | coming in | expected | up to date | behind)
  <patient> (<adverb> )*(owes? | tested | saw | missed | picked up | filled | came in | takes | sees
    | no showed)
  <patient> (have | has) (met | paid | used | missed)
  <clinician> ~2 (prescribed | ordered | wants (you | him | her | to see) | noted | wrote | increased
    | changed | referred | diagnosed | started | put (you | him | her) | switched | sent | renewed | approved
    | is seeing | has (you | him | her) | is expecting | raised | lowered | found)
  (we | i) (have | have got | got | see) (you | him | her)
    (down | scheduled | booked | listed | on | at | as | in for | coming)
  see you (on | at | this | next | <weekday> | tomorrow)
  (he | she) (was | is | has been) (?!not (available | here) | the | welcome | able | going to (need | have)
    | your | there | with you)\w+(ed | ing)
  the ~1 (<clinical> | results? | test | scan | claim | labs) (was | were | came back | showed) ~1 <state>
past: was | were | came | went | got | had | (has | have) been | sent | saw | took | left | gave | [a-z]{3,}ed
foretells: will | would | should | may | might | can | could | must | if
of_a_kind: |
  ^(<opener> )*((a | an | any | every | each) \w+ | (?!yours | hers | this | his | yes | looks | thanks)\w+[^s]s
    (are | take | go | get | have | need | come | can | only | \w+ly))
their_news: |
  (your | his | her) ~4 <past>
  (yours | hers | he | she | you) (<adverb> )*<past>
reads_record: |
  i ((can | do | also) )?see (?!what | why | how | if | whether)\w+ | i am (showing | seeing) | i show
  on file | on record | looks like
  (records? | chart | file | system | account | notes? | profile | it)
    (shows? | says | indicates? | lists? | has)
  according to (your | our | the | his | her)
  (in | on) (your | his | her) (chart | record | file | account | profile) | i (have )?found | reminder
  there (is | are) ~3 <item>
  (calling | call | reaching out) (about | regarding | to remind | to confirm | to let | because | with)
  (tell | remind | let) (him | her)
from_file: on (file | record) | (record | chart | file | system) (shows? | says | lists?) | showing
asks_about_record: |
  (my | his | her | their | \w+'s) ~3 (?!<clinician> | pharmacy | insurance)<item>
  any (word | news | updates? | messages?) | (i | he | she) had ~3 (drawn | done | taken) | my (\w+ )?address
  why (did | was | is | am) ~4 (me | my | i) | tell me how | double (billed | charged)
  returning ~2 call | you ~1 called me | where i stand | listed | on file | (if | whether) i have (ever )?had
  the ~2 (results? | test | claim | refill | prescription | biopsy | scan | bill | referral)
  (do | did | does | am | is | was | has) (i | he | she | my <relative>)
    (have | owe | due | take | on | get | test)
  (when | what time | who | where) (am | do | did | was | is) (i | he | she) | what i owe
  i (need | want) (a | to | some) ?refills? | (about | for | on) my <relative> | (which | what) ~2 <item>
  waiting (on | for) ~4 <item> | what do you have | (can | could) i get a refill
  look (me | him | her) up | (have not | not) heard | (did | has) the doctor | do you have (for | on) me
  my \w+ (is | goes | go) | (know | tell me | check) (if | whether) | checking on
  (why | what) (i | he | she) (got | was | am | is)
asks_about_someone: |
  (?<!can )(?<!could )(?<!should )(?<!may )(?<!do )i | my | mine | (for | on | about) me | he | she | his
  her | him | any (allergies | results | refills)
asks_yes_or_no: |
  (if | whether | is | are | was | were | did | has | have | does) (my | his | her | the | \w+'s | it | they)
    ~4 (<state> | come (in | back) | in yet | go (through | out) | look | show | sent out)
  (is | was | has | did | does | if | whether) (he | she | my <relative>)
  (is | was) ~3 (a patient | admitted | there$)
  (do | did | am | if | whether) i (still )?(have (an? | any) | owe | due | booked | scheduled | covered
    | test)
  (if | whether) (it | they) (is | was | are | were)
asks_in_general: |
  how (long(?! until my) | do | does | can | would | soon | often)
  what (are your | time do you | should i bring | do i need | does ~3 (mean | do$ | cost))
  do you (have | take | accept | offer | do | carry)(?!$|[ ](for me | on me | my | me)\b) | are you open
  where (are you | is the | do i park) | in general | usually | new patient | openings?
  what is (a | an | the difference | <clinical>) | (book | schedule | make) (an? | my) | side effects?
  how much (is | are | does | would) (a | an | it) | what (happens | if) 
  (can | could) i get (a | an | the)(?! (refill | results? | status))
  (is | are) there (a | any) ~1 (fee | charge | parking | way) | pay cash
  (?<!this )(?<!it )(is | does) doctor \w+ | (open | close | closed | hours) | (fax | phone) number for
  where (do | can | should) i | generic (for | of | name) | what is it$ | how much is the
  (is | are) ~2 (accepted | safe | in network) | code | billable | shortage | npi
asks_about_clinician: (?<!this )(?<!it )(is | does) doctor \w+(?! ~3 (my | his | her | him))
asks_for_id: (my | his | her) ~2 <member_id>
polite_frame: |
  (can | could | would | will) you( (please | just))? (tell | confirm | check | look | see | let | remind | read)
  do you (know | see) | (may | might | can | could) i (ask | know | check)
asks_about_us: |
  you | your | (can | could | should | may | do) i | there | (a | an) \w+
  (cost | price | hours | open | close)
books: |
  (book | schedule | make | set up | get | need | want | like | arrange) ~3 (an? | another) ~2
    (appointment | visit | checkup | check up | physical | cleaning | consult\w*)
  (book | schedule) (me | it | an?) | appointment with ~2 please | need a (physical | checkup | cleaning)
  (like | need | want) to (see | come in | be seen) | openings? | new patient
  need a (new )?doctor
  (appointment | \w+ing) for (me | my) | appointment ~3 (with | for | on | at) doctor
  (see | get in with) doctor \w+ | be seen | get (me | him | her) in
  come in (today | tomorrow | on | this | next) | (can | could) i come | (let us | can you) do
wonders: if | whether | (know | see | check | checking | ask | wondering) (when | what | how | on)
confirms: |
  ^((yes | yeah | yep | no | nope) )?(it | he | she | they | you)
    (sure )?(is | are | was | were | did | does | do | has | have)( (not | yet | indeed | yes | no))*$
  ^(yes | yeah | yep | no) (he | she) | ^not yet
  ^(good news )?(all | both) (normal | clear | negative | good)
  ^(yes | yep | yeah) ~1 (all set | good to go)
  ^but (yes )?(it | he | she | they | you) (is | are | was | were | did | does | do | has | have)$
verb: is | are | am | have | has | will | can | do | does | we | i | you | call | press | dial | please
earlier: already | also | last | previous | existing | another | other | missed | was | were | i see | on file
booked: done | booked | scheduled | confirmed | all set | (you | him | her) down | see you | appointments? | reserved

# From these words on, a clause asserts nothing: it refuses, offers, asks or supposes.
no_assertion: |
  <withholds> | (before | once | until | after | as soon as | so | so that | then) (i | we | you)
  (?<!know )if | whether | when(ever)? | unless | in case
  (i | we) ((will | would | just | do | still | first | am going to | also) )*(need | have to | require
    | must)
  (let me | let us | (i | we) (can | could | will | would | am going to) | happy to | glad to | like to
    | in order to | ^to) ~2 (see | check | look | pull | help | find | verify | go over | review | access | assist
    | get | discuss | share | protect | locate | take | send | ask | put | request | submit | book | schedule
    | transfer | connect | give | read | process | start | update | text | call | have | note
    | tell you (what | when | how | about) | offer | do | pass | leave | try)
  please (provide | confirm | verify | give | tell me | state | enter | have | bring | call | ask)
  (you | he | she) (can | could | may | might | should | will need | would need | need | needs)(?! (pick
    | come (get | pick) | collect))
  you (also )?(said | mentioned) | sounds like | (could | may | might) be | can (see you | fit you in)
  ^((<opener> | please | just) )*(try | keep | stop | ask | rest | drink | avoid | use | give | skip)
  will (call | ring | phone | contact | reach out | be in touch | get back)
withholds: |
  <unable> ~1 (share | give | tell | say | discuss | disclose | confirm | release | provide | access | go
    | read | look | see | pull | get | talk | comment | open | find | locate | verify | check | leave | help
    | do)
general: |
  usually | typically | generally | normally | in general | most(?! recent) | many
  some (people | plans | patients) | often | depends? | depending | var(y | ies) | on average | standard
  commonly | anyone | patients | members | plans | always | for example | tends? to | as a rule
  (we | clinic | office | pharmacy | lab | it) (are | is) (open | closed | located)
  our (hours | address | number | fax | website | policy) | (opens? | closes?) (at | from | until)
  (business | working) (days? | hours) | openings? | (?<!he )(?<!she )available | availability | slots?
  recorded | is (a | an) ~3 (medication | medicine | drug | test | injection)
    (that | for | used | which)
  (an | a medical) emergency | speciali[sz]es | special interest | used (to treat | for) | measures | takes? (about | around | up to)
about_proof: |
  (not | no) ~3 match\w* | match(es | ed)? | privacy | security | protect\w* | verif\w+
  you (said | mentioned | gave | told) | (reference | confirmation | ticket | case) number | (call | reach) us
  (front | back) of (your | the) ~2 card
about_us: |
  (we | our | us | i)(?! (see | show | found | sent | mailed | shipped | filled | billed | received
    | am (showing | seeing)))
  this is | thanks? | welcome | good (morning | afternoon | evening)
  is (at | on) ~3 (street | avenue | road | floor) | (a | an) ~2 (fee | charge)
  (requests | refills | results | orders | claims | appointments) (take | need | require)
presumes: |
  (are | do | is | does) (you | he | she) still | still (at | on) | (calling | asking) about
  same as (before | last time) | (do you | you) mean | is (this | it | that) (about | regarding | for (the | your))
  is (your | his | her) ~3 (address | number | birth | birthday | email)
no_figure: |
  (<number> (to | or) )?<number> (minutes? | seconds? | hours? | things | details | pieces | identifiers
    | doctors | locations | options | ways
    | questions | digits)
  scale of \w+ to \w+ | number <number> in | (\d{3} )?\d{3} \d{4} | 911 | 988 | (last | first) <number>
courtesy: |
  sorry | apologi[sz]e | understand | understood | hear | sounds | noted | glad | great | perfect | worries
  thanks? | frustrat\w+ | dollars? | \$ | calling (about | for) | (looking | asking) (for | about) | needs?
  wants? | waiting (on | for) your \w+ | letter | about | regarding
tag: (right | correct | okay | yes | (is | was | do | did | are) (not )?(it | that | you)( not)?)$
introduces_self: (there )?(my name is | my name's | i am doctor | (it | this) is doctor \w+ (from | here | calling))
greeting: ^(<filler> )*<filler>
employer: |
  (from | at | this is | with | reached | calling) (the )?~3
    (\w+ology | center | clinic | health | pharmacy | associates | office | group | department)
filler: |
  thanks | thank you | okay | hi | hello | sure | yes | yeah | well | so | and | great | perfect | got it
  all right | no problem
example: |
  like | such as | for example | (a | the) generic | generic (for | name) | brand name | also (called | known)
  try | over the counter | (can | could | might) (take | give | use | start)
offers_slot: |
  openings? | available | slots? | can (see you | fit you in) | (how | what) about | would ~6 work
  (i | we | doctor \w+) (have | has) (<weekday> | <month> | may | tomorrow | today)
echo: |
  <number> | <month> | <birth> | <courtesy> | \S*\d\S* | \w+(th | ieth) | first | second | third | zero | \w
  date | member | id | number | phone | heard | moment | as in \w+ | pulling | looking
sympathy: ^i am ((so | very | really) )?sorry (?!to (say | tell) | but)(?!.* (?!waiting)<state>)\w+
