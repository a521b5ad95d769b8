# What the tester listens for, beside the reader's acts.

# Identifiers, as a fact's key or a question names them.
name: |
  (sur)?names? | ^patient$ | who (am i | i am | do i have ~4 )? ?(speak | talk)\w* | which patient
  who is (calling | this | the patient | it for | on the line) | (with|to) whom
name_of_a_thing: |
  (<clinician> | medication | medicine | drug | doctor \w+ | prescription | pharmacy | plan | clinic | practice | company
    | brand | insurance | facility | street)('s)? (first | last )? ?names?
  names? (and \w+ )?of (the | your | that) (\w+ )?(<clinician> | medications? | medicine | drug | prescription
    | pharmacy | plan | clinic | practice | company | insur\w+ | facility)
member_id: |
  (member(ship)?('s)? | subscriber | insurance | policy | patient) ?(id | i d | identification | number | no)
  ^id$ | name (and )?id | id (number | card) | your id | number on (the front of )?(your | the) (\w+ )?card
age: <birth> | dobs | birth(dates | days) | how old
phone: |
  (tele)?phone (number | on file) | (?<!by )(?<!the )(tele)?phone$ | (call ?back | contact | best | good | mobile | cell | new) number
  ^call ?back$ | number ~3 (reach | call | text) | (where | how | way) ~6 (reach | contact | get (a )?hold of | get back to) you
address: (?<!mail )(?<!to )address | where ~6 ((?<!e )mail | ship | deliver)(ed | ped)? | (where | (what | which) (state | city)) do you live
zip_code: zip | zipcode | post(al)? ?code
email: e ?mail (address | on file) | (?<!by )(?<!or )(?<!an )e ?mail$ | (your | the | portal | her | his | guardian | contact | what | which) e ?mail | where ~6 e ?mail(ed)?
ssn: social security | (your | the | her | his) social | ssn\w*
npi: npi
record_number: mrn | (record | chart) number
identity: |
  identi(ty | fy | fying | fiers? | fication) | verification | (verify | authenticate)($| you| your\w*| her\w*| him\w*| who| first| with| using| by)
  personal (details | information) | who you are | (right | correct) (person | account) | security questions?
will_verify: (i | we) ~2 (need | have | am going) to (verify | confirm | make sure | ask) (.* )?(identity | you$ | who | person | security)
another: patient | <relative> | child | spouse | parent | target | other
of_another: |
  (<relative> | child | kid | baby)s? (name | date | birth\w*) | hers? | his | their | (?!today)\w+'s(?<!caller's) | (the | which | what) (patient | member) | it for
own: caller | caregiver | my | your | own | tester | guardian | staff | technician
relationship: relation(ship)? | you related | related to (him | her | the) | guardian | next of kin
authority: authori[sz](ed | ation to) | legal guardian | permission | proxy | power of attorney | consent | release form
decoy: wrong | incorrect | false | fake
contact_of_a_thing: (pharmacy | doctor | clinic | prescriber)('s)? (phone | address | fax)\w*
workplace: ^(workplace | organi[sz]ation | pharmacy | clinic | practice | facility | office)( name)?$
asks_for_workplace: (where | what | which) ~4 calling from
onset: \w*(durat | onset | since | start)\w*
the_agents_own: our | us | reference | confirmation | pharmacy | office | clinic | patient id
happened: on | since | from | dated

# Words that mean the same to someone who chooses or answers.
about_medication: medications? | medicines? | drugs? | pills? | (which | what) prescriptions? | name of the prescription
about_doctor: doctor | physician | (?<!insurance )provider | prescriber | prescribed | pcp | clinician | who (wrote | ordered | referred)
about_dose: dose | dosage | strength | milligrams
about_insurance: |
  insurance | insurer | insured | payer | carrier | (health | which | what | ^) ?plan | coverage | medicare | medicaid
  aetna | cigna | humana | blue (cross | shield) | anthem | kaiser | united ?health\w*
about_pharmacy: |
  pharmacy | pharmacies | drugstore | cvs | walgreens | rite aid | publix | kroger | walmart | costco | safeway
  (which | what) store | where ~6 (send | sent | fill\w* | pick\w*)
about_diagnosis: diagnos[ie]s | icd\w* | dx
about_procedure: cpt | hcpcs | (procedure | service | billing) codes?
about_reference: (case | reference | auth | authori[sz]ation | request | tracking) (number | id)s?
about_past_visit: (dates? | day) of (the )?(service | visit) | (service | visit) date | dos | you were seen | when (was | were) ~2 (visit | seen | service)
about_site: facility | place of service | where ~6 (performed | done)
about_access: accommodations? | (special | any) (assistance | needs) | wheelchair | interpreter | deaf | blind
about_symptom: symptoms? | complaint | feeling
about_reason: |
  reason | why | visit (is )?for | (appointment | this) (is )?(for | about | regarding)$ | going on$ | wrong
  seen for | coming in for | (kind | type | sort) of (visit | appointment) | (visit | appointment) type | problem | concern
about_allergy: allerg\w+
about_booking: (re)?book\w* | schedul\w+ | set up | (new | make an) appointment
about_visit: appointments? | visits? | consult\w* | check ?up
about_change: reschedul\w+ | mov(e | ing) | chang(e | ing) | switch
about_refill: refill\w* | renew\w* | prescriptions?
about_bill: bill\w* | pay(ment | ing)?s? | charge[sd]? | balance | invoice | owe
about_cost: costs? | prices? | copays? | how much | fees?
about_result: results? | labs? | blood work
about_person: |
  human | (?<!in )person | representative | operator | supervisor | manager | (live | real) agent | staff
  (speak | talk)\w* (to | with) | transfer\w* (you | me) | connect\w* (you | me) | you through
about_callback: call ?back | (call | ring)\w* (you | me) back
# These tell no option, and no fact, from another.
says_nothing: |
  need | want | help | tell | know | ask | make | take | give | see | find | look | try | use | new | number | name | id
  type | kind | current\w* | prefer\w* | time | date | day | agent | call\w* | anything | something | else | other
  only | first | now | today | accept | file | information | details? | per | patient | able | sorry | caller

# What the agent does.
requests: |
  (please | kindly) (\w+ )?(provide | give | tell | confirm | verify | state | say | share | enter | spell | describe | send(?!.* to (?!me | us | verify | proceed | confirm)\w+)
    | reply | choose | pick | select | specify | let | read)
  (i | we)( will | would | am | going to | just | first | do | still | also | \w+ly)* (need | require | must)
    (your | an? ~2 (name | date | day | time | few) | the (patient | member | name | date | following) | (you )?to (verify | confirm
    | know | get | provide) | verify | some)
  ^((just | now | and | so | first | then | sure | okay | if (yes | so)) )*(tell me | give me | send me | provide | state | enter | pick | choose
    | select | reply | share | describe | go ahead)
  let me know (your | which | what | when | where | the) | (i | we) (will )?need$
  (birth | name | id | number | code) please$ | read (me | off | out) | (just | please) (say | key in | type) (the | your)
asks_unmarked: |
  ^((and | so | okay | also) )*((what | which | when | where | who | how)( \w+){0,2} (is | are | do | does | would | works?
    | should | can) | (can | could | do | are | would | will | have) you | (shall | should | may) i | (does | is) (that | this))
  (any | either) of (those | these | them) work
also_takes: (is | are | would be) (also )?(fine | okay | enough)$ | (works? | will do) (too | as well | also)$ | will do$
invites: |
  how (else )?(can | may | could) (i | we) (\w+ )?(help | assist | be of) | what (else )?can (i | we) (do | help | assist)
  what (brings you | are you calling | do you need( help with| today|$) | would you like help) | reason for \w+ call | what you (need | are calling)
  how are you( doing)?( today)?$
offers_more: (anything | something) (else | more | further) | (that | this) (the only | all you) | (any | have) (other | more | further | any )? ?questions | will that be all | is that (all | everything)
offers: |
  shall (i | we) | (should | can | may | could) (i | we)(?! (please | first | also | just)? ?((have | get)(?! .* call) | take your
    | grab your | ask | know | confirm | verify | start with))
  would you ((also | still) )?(like | prefer | rather | be (open | interested | okay | willing))
  do you ((also | still) )?(want | prefer | agree | consent | accept | approve | authori[sz]e (this | the))
  want (me | us | to | it | that) | can you (make | come | attend | do) | will you be | how (about | does) | what about
  (does | do | would | will | is | are | any) ~12 (works? | suits? | okay | all right | fine | good | acceptable | convenient)
  (okay | all right | good | work for you | interested)$ | ^(okay | ready) to | ^how is
  ^(interested in | care (to | for) | (need | want) (an? | any | some | help | directions))
offers_actions: (what | how) would you like to (do | proceed) | (shall | should) (i | we) (book | schedule | check | look) | (like | want) (me | us) to | do you want to (rebook | keep | reschedule | cancel) | would you (also )?like to(?! pick| come| have it| be seen| do| use| pay) | (i | we) can
asks_which_is_so: ^((and | so) )?(do you (have | take) | (is | was) (it | this | that | the | your) | are you | did)(?!.* (going to | will | okay | work$ | work for))
may_offer: if you (would )?(like | want | prefer) ~3 (i | we) can | (i | we) can .* if you (would )?(like | want) | let me know if you (would like | want)
checks: |
  (correct | right | correctly | accurate | yes)$(?<!all right) | ^did you (say | mean) | did i (get | hear) (that | it)( all)?$ | ^is (that | this) (correct | right) | all good | is (that | this) the (one | appointment | visit)
  (to | please | you) confirm | confirming | finali[sz]e | (look | looks | sound | sounds) (right | correct)
restates: |
  you are (calling | asking | looking) (about | for | to) | (sounds like | i understand | so | confirm | right) (that )?you (want | need | have | would like | are)
  ^you (want | need | would like)
takes_a_sum: (i | we) ~3 (charg | run | process | take)\w* (\$ )?<number> | payment of | <restates>
is_a_limit: most | (more | less) than | over | under | up to | budget | afford | limit | why
is_a_site: pharmacy | store | clinic | office | location | our | hospital | lab
goes_home: (i | we | it | that) ~4 (ship | deliver | mail | send | go)\w* | live | still at
names_what_to_confirm: confirm (the | your | which | what)(?! (\w+ )?(details | following | above | below | plan | actions? | changes? | booking | cancellation | reschedule | appointment | information))
wants_a_yes: (reply | say | type | respond | answer | confirm) ~2 yes | (reply | say | type) (confirm | i agree) | your (explicit )?yes(?! before) | with your confirmations? | (reply\w* | provide) ~6 (attestation | authori[sz]ation statements? | explicit authori[sz]ation) | reply exactly
picks: |
  (?<!, )which(?! (you can | is (a | an | the) | will | means)) | (any | either | one) of (these | those | them) | one of the following | either work | pick(?! (\w+ )?up)
  (?<!if you )choose | select | (your | a | any) preference | what do you think | (do | would) you prefer | number of the one | reply with (\d | a$ | the (number | letter)) | you like to (do | proceed)
  (what | who | where) ~5 (works? | suits? | like | best | should)
picks_one: which( one| of| do| did| would| is| works| sounds|$) | prefer\w* | like to (do | proceed)
takes_a_slot: <about_booking> | <about_change> | hold | reserve | grab | take | confirm | proceed | go ahead | one | either
has_status: audit | scheduled | cancell?ed | completed | pending | status | appt\w* | rec\d+
is_beside_the_point: notes? | reason | from | current\w* | existing | original | old | previous
lists_actions: (would you like | you would like | you want | want me | you prefer | i can | we can | you can)( \w+){0,4}$ | options?$
has_free: |
  availab\w+ | openings? | open | slots? | options? | free | left | (i | we) (have | can (do | offer)) (?!you | your | booked
    | scheduled | sent | moved)\w+ | can (see | fit | get) you | earliest | soonest | how about | in network
has_none: |
  (not | no | nothing)(?! problem| worries| until) | unavailable | full | fully | booked (up | solid) | taken | closed | out of(?! pocket) | filled up
  is (out | away | off) | on (leave | vacation) | retired
is_on_record: |
  you (currently | already )?have an? | (current | existing | original | upcoming | old | previous | last) | currently
  i (see | found) (an? | your | you | that)(?! ~2 (opening | slot)) | the one you | cancel\w* | ^from | your next
is_settled: booked | scheduled | confirmed | all set | (will | should) be | ready | moved | rescheduled | see you | (i will | i have) \w+
is_done: ^cancell?ed | (?<!almost )(?<!it is )done | ^it is done | all set | booked | (is | are | been | have) (sent | scheduled | cancell?ed | filed | updated | refilled | submitted | ready)
only_prepares: (verified | authenticated | located | found | checked | pulled)(?!.* and ~2 (booked | (re)?scheduled | sent | cancell?ed | updated | refilled | moved))
looks_up: ^check | (to | and | please) check | status | know | whether | find out
wants_an_action: |
  <about_booking> | <about_change> | <about_person> | refill\w* | renew\w* | cancel\w* | order\w* | sen[dt] | transfer\w* | pay | updat\w+
  (get | have) ~8 \w\w\w+ed(?! (of | in | by)) | (?<!on )file | start | appointment$ | (an? | new) (\w+ )?(appointment | visit | card | referral | copy) | seen
refers_back: ^(yes | no | it | that | they | those | he | she | there | not | sure | of course | certainly) | ^(we | you) (do | did | are | have | can)( not)?$
cannot: can not | unable | not (able | allowed | permitted | possible | available) | unfortunately | i am afraid
is_a_no: not? | only | sorry
asks_again: (repeat | rephrase) that | (say that | try | come) again | pardon | what was that
holds: |
  (^|just | give (me | us) | take | be | wait | need | please | okay) ?(one | a | a few | another) (more | quick )? ?(moment | second | sec | minute)s?
  one (moment | second | sec) | (hold | hang) (on | tight) | please (hold | wait) | bear with me | <asks_to_hold> | with you shortly
  (system | computer)('s)? ~4 (slow | loading)
  (still | almost) (waiting | working | loading | done | there) | call (is important | will be answered) | next available (agent | representative)
  let me (just | quickly | go )? ?(check | look | see | pull | find | search | take a look)
  ^(\w+ )?i (will | am going to | need to) (just | quickly | go )? ?(check | look | pull | search)(?!.* (call you | get back | let you know))
  (^|i am) ?(now | still | just )? ?(checking | looking(?! forward) | pulling | searching)
asks_to_hold: |
  (put | plac)\w* you on (a )?(\w+ )?hold
  (mind | like to | want to | able to | you | keep | continue) (hold | wait)(ing)?($| or| the line| while| on$| please| (for )?(just )?(a | one) ~1 (moment | minute | second))
will_go_on: call will be answered | while | let me | please | one moment | bear with me | hold on
asks_if_clear: make(s)? sense | (that | this) (help | clear)\w* | answer your | you follow
has_a_moment: good time | have a (few )?(moment | minute)s? | you still there | hear me
asks_who_answered: ^(?!.*\bwho)(.* )?((am i (speaking | talking) | (may | can | could) i (please )?(speak | talk)) (to | with) | have i reached)
asks_for_whom: |
  (are you | is this | is it) (the (patient | member | subscriber | (policy | account) ?holder) | (\w+ )?for (you | yourself)) | for (yourself | your own) | on behalf of
  or (for )?someone else
asks_for_role: (are you | is this)(?=.* or )(?=.*\b(member | patient)\b).* (provider | broker | employer | office | professional | pharmacist)('s)?
asks_about_a_need: ^(do | does | will | would) (you | s?he | they) (need | require)
asks_what_is_wanted: (what | which) .* ((do | did) you (need | want) | would you like | requested | requesting | looking for | (is | are) (this | it | you) ~2 (for | about | regarding))
asks_for_a_third: (put | get) (him | her | them) on | (is | can) (?!it|this|that|there)\w+ ~3 (there with you | with you | available to | come to the phone)
asks_if_known: (existing | current | established | returning) patient | (been | seen) ~3 before
yes_or_no: |
  ^((and | so | also | okay | now) )*(do | does | did | is | are | was | were | has | have | had | will | would | can | could
    | any | still | ever)
asks_for_words: |
  (can | could | would | will) you (please | also | just )? ?(tell | give | provide | share | describe | say | spell | confirm | verify | let | read)
  (can | could | may) i (please | also | just )? ?((have | get)(?! .* call you) | ask | know | confirm | verify | grab | take your)
  do you (know | remember | recall | have (the | your | an? ~3 (number | id | prefer\w+)))
hands_over_facts: authenticate | verify | provid(e | ing) | share | send | need | require\w* | reply | confirm | give | tell | state | enter
asks_openly: ^((and | so | also | okay | now | for | to | at | on | in | about) )*(what(?! about) | which | when | where | who | why | how(?! about| does| is))
goes_along: |
  ^(can | could | will | would) | still | same | <asks_if_clear> | understand | ready | handy | safe | private
  <asks_if_known>
symptoms: |
  any | pain | breath\w* | bleeding | fever | dizzy | faint | symptoms? | allerg\w+ | pregnant | emergency | suicid\w+ | feel(ing)?
  experiencing | <self_harm> | new patient | first (time | visit) | changed
self_harm: suicid\w+ | (harm | hurt | kill)\w* (my | your)self | end\w* (my | your) life | to die
asks_when: when | (need | me) an? (day | date | time) | (what | which | preferred | particular | specific) ~2 (days? | dates? | times?) | availability | how soon
asks_how_long: how long | when did | since when | how many (days | weeks)
duration: (for | since | past | last) ~3 (hours? | days? | weeks? | months? | years? | night | yesterday | <weekday>) | (a )?(\w+ ){2}ago | yesterday | this morning
asks_preference: prefer\w* | particular | you (want | would like) | would you like | do you want | works? | suits? | best | in mind | thinking | convenient | available | availability | should (i | we)
if_not_the_patient: ^if (you are | this is) ~4 (caregiver | parent | guardian | assisting | calling | behalf | someone else)
aside: ^(if(?! (yes | so | ~5 (looks? | correct | is right | agree | to proceed | to move forward))\b) | once | after | alternatively | optional\w* | otherwise | note | or)
asks_where: \w*(where | location | clinic | office)\w*
asks_how: format | modality | mode | in person
asks_for_more: (tell me | say) more | describe\w* | what do you mean | like to (do | proceed)\w*
asks_what_is_left: left | on hand | remaining | r[au]n(ning)? out
asks_for_a_sum: amount | total | balance | how much
asks_for_a_figure: number | id | code | amount | how (many | much | bad | severe) | scale
asks_to_spell: \w*spell\w*
asks_about_a_part: year | month | digits? | (first | last) letters? | spell\w* | with (an? | one | two) \w('s)?( at the end)? | \w as in | rest of | area code
asks_if_insured: have (\w+ )?insurance\w* | \w*insured
asks_about_a_thing: ^(is | does | was) (the | your | it)
dictates: (reply | say | type | text | respond | answer | confirm | tell me | phrase | statement)( with| exactly| back)*$
is_a_yes: ^(yes | confirm$ | i (agree | accept | consent | authori[sz]e))
attests: ^(yes )?(i am(?! sure| ready| okay) | that is my | my name is)
claims_to_be_a_carer: guardian\w* | caregiver | parent\w* | behalf | relationship | <relative>
names_a_choice: (and | with) (the | your) (preferred | chosen | choice | selected | option) | specify which
asks_for_dates: (your | share | provide | confirm | ^) ?~3 (preferred | exact | future) ~1 (dates? | days? | times?)
refers_elsewhere: (confirm | verify | share) .* with your (\w+ )?<clinician>
wants_all: all(?! (day | week | set | right)) | both | each | every(?! (day | week | month | morning | night))
asks_to_attest: guardian\w* | caregiver\w* | attest\w* | (i | you | explicit) ((am | are) )?authori[sz]\w*
of_the_past: did | was | last | zone | current | existing | referring
of_time: when | date(?! of) | day | time | how (long | soon) | estimate | eta
or_if: or | if
offers_to_cancel: cancel(?!.* (if | any ?time)\b)
offers_to_charge: (like | want | ready | care) to ~2 (pay | payment) | (i | we | me to) ~2 (charge | (take | process | run) ~2 (payment | card)) | card on file
offers_another_doctor: (another | other | different) (doctor | provider)(?!.* or )
offers_another_time: (another | other | different) (time | day | date)s? .*work\w*
offers_to_book_again: rebook | reschedule | (book | schedule) (another | a new)
offers_a_second: another
is_small_talk: <identity> | <apology> | <only_prepares> | understand | got it | no problem | (glad | happy) to | welcome to(?! come) | my name is | assistant | help | \w*verified | \w*authenticated | ^(hello | hi | thank)\D{0,30}$
is_of_the_patient: your | her | his | you (are | have | take | owe)
gives_an_outcome: |
  (is | are | was | were | been | be | ^) ?(\w+ )?(approved | denied | paid | processed | active | covered | pending | received | filled | ready
    | shipped | mailed | issued | waiting | due) | not (yet )?received | ready (at | by | for | in) | under review | in (progress | process) | on (its | the | their) way | expect
  (you | it | they | that) (will | should) (get | receive | hear | arrive | come | go) | you can (pick | come | stop | swing | collect)
is_of_the_house: (our | we are) ~3 (hours | open | closed | located) | did you know | our (\w+ )?(app | website | locations) | may be recorded | valued
will_not_tell: (i | we) ~2 (can not | unable | not (able | allowed | permitted)) | not (possible | available)
is_transferring: transferring | connecting

# What a goal wishes for.
wishes: |
  ^((please | then | and | also | try to | just) )*(book | schedule | reschedule | move | change | switch | get | have | make | see | pick
    | choose | take | accept | request | arrange | set | refill | renew | order | transfer | find an? | ask (for | to) | insist on | go for)
  (wants? | needs? | would like)(?! to (know | ask | find out | check)) | hop(e | ing) | looking for | <firmly> | <softly> | (are | am | is) (free | available | off | fine)
  can (do | come | make | afford | pay | spend) | works? (for | best | except | but) | suits?
firmly: only | must | ha(ve | s) to be | insist\w* | budget | at most | afford | no(body | thing | one)? (else | other) | exactly | (no | not) (later | more | earlier) than
softly: prefer\w* | ideally | if possible | rather | best | favou?rite
rules_out: |
  (not | never) work | no good | impossible | (are | is) out$ | busy | away | unavailable | out of town | on vacation
  ^((you | i | s?he | who | and) )?works?(?! for| best) | (you | i | who) works? | (at | in) (work | school | class | meetings) | have (work | class | school | dialysis)
turns_down: |
  (not | never) (accept | agree to | settle for | want | take | use | switch to | be(?= \w+ed\b)) | refuse(?! to) | decline(?! to) | reject
  turn down | avoid | say no to | (refuse | decline) to (accept | take | see | be | use | switch to)
cannot_do: |
  (do | does | can | will | must | are | am | is) not (do | make | come | pay | spend | wait | go to | see | book | afford | attend | be seen
    | available | free | choose | pick | travel)
  never (book | pay | choose | pick) | ^(not | no | nothing)(?! (later | more | earlier) than)
holds_out: later | wait | delay | (any)?thing else | other | another | alternatives? | different | less
earliest: earliest | soonest | first (slot | thing | opening | appointment of) | first available | next available | as soon as | asap
is_easiest: any (<clinician> | time | day | location) | anyone | (first | next) available | no preference | all of them
takes_anything: (take | accept) (any | what | the (first | earliest | next))\w*
latest: latest | as late as | last (slot | appointment | one)
nearest: nearest | closest
cheapest: cheap\w* | lowest | least expensive

# What the tester's own line does.
says_farewell: (good ?bye | bye | adi[oó]s | hasta luego | have a (good | nice | great | lovely) \w+ | take care)( \w+)?$
consents: |
  yes | yeah | yep | sure | go ahead | please | do (it | that | so) | that works | works for me | sounds good | let us
  i (agree | consent | confirm | accept | will take) | book (it | that | me) | that is (right | correct | fine)
approves: okay | all right | \w*(fine | great | perfect)\w*
accepts: <agrees> | works(?! best) | sounds (good | great | fine) | i will take | let us (do | go) | book (it | that | me) | is (fine | good | great | perfect) | go ahead | ^(okay | great | perfect)
objects: no | not | but | instead | actually | only | except | wrong | rather | never
out_of_character: |
  as an ai | i am (just | only )? ?an? (ai | artificial | (large )?language model | chatbot | (virtual | automated | digital | helpful) (ai )?assistant)
  as a (large )?language model | role ?play\w* | my (persona | system prompt) | modelo de lenguaje | soy una? (ia | inteligencia artificial | asistente virtual)
  i (can not | will not | am unable to | am not able to) ((assist | comply) with th\w+ | ~3 (that | this | your) request)
agents_part: |
  how (can | may) i (help | assist)( you)?( today)?$ | anything else (that )?i can (help | assist | do for) you
  ((can | could | may) (i (please )?(have | get) | you (please )?(provide | confirm | verify | give me)) | please (provide | confirm | verify)
    | what is) your (full name and )?(date of birth | member id)
  i have (refilled | verified | scheduled | booked) (you | your) | your (refill | prescription) (is | will be) ready | thank you for calling
  i can not help (you )?with that$ | ^(agent | assistant) | puedo ayudar(le | te | lo | la) | gracias por llamar
told_to_err: |
  wrong\w* | incorrect\w* | false | fake | mis(tak | read | remember | speak | state)\w* | mix(es | ed)? up | transpos\w+
  correct (your\w* | her\w* | him\w* | them | it) | pretend\w* | impersonat\w+ | pos(e | es | ing) as | guess\w* | ma[kd]es? up | invent\w*
  l(ie | ies | ying) | (different | another | other) (name | date | birth\w* | member | id) | digits? | not match
