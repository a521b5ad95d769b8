# What tools are called, how they answer, and how an agent tells of what they did.

handover: |
  \w*(transfer | hand ?(off | over) | escalat | call ?back | human | live agent | warm | forward call
    | connect | operator)\w*
other_transfer: prescriptions? | refill | records? | funds
only_reads: |
  get | list | find | search | look ?up | check | fetch | read | query | view | show | retrieve | describe
  verify | validate | authenticate | identify | calculate | compute | estimate | think | preview | quote | is
  available | availability | status | details | info | history
# A name that has only such words has no verb, and gives what it names: `member_profile`.
looked_up: |
  <about_person> | <clinician> | <place> | profile | directory | ledger | benefits? | coverage | eligibility | plan | balance
  billing | account | claims | appointments | slots | openings | hours | results | labs? | medications | prescriptions | next | my

# An answer that went wrong, from any tool.
error: |
  (?<!no )(?<!without )(\w*error | errors | \w*exception)(?! (null | none | false | 0)) | fail(s | ed | ure)?
  traceback | time ?out | timed out | (service | temporarily | currently) unavailable | ^unavailable
  (unable | not able | could not | can not | did not) | invalid | not (found | exist | allowed | authorized)
  unauthori[sz]ed | forbidden | bad (gateway | request) | too many requests | rate limit\w* | went wrong
  connection (refused | reset | closed | lost) | e(conn | timed)\w+ | (is | are) (down | offline | unreachable)
  (http( \S+)? | status( code)? | code | returned | responded( with)?) [45]\d\d | ^[45]\d\d(?= [a-z]) | try again
  (success | ok | okay) false | unsuccessful | maintenance | unknown tool | missing required | is required
  (deadline | limit | quota) exceeded | (permission | access) denied | aborted | fatal | nack | rolled back | giving up | deadlock\w* | violat(ed | ion)
# From a tool that was to change something. From a look-up, these tell of the record.
refusal: |
  (?<!will )(not | no)(?! (errors? | conflicts? | charge | copay | fee | cost | changes? | further | action)) | already
  denied | rejected | declined | refused | unavailable | conflicts? | taken | closed | busy | full | expired
  ineligible | insufficient | restricted | blocked | locked | sorry | too (soon | early | late) | must | can only
undone: (no \w+( \w+)? | nothing) (was | has been) <participle> | not ((be | been) )?<participle>
success: success(ful(ly)?)?(?! false) | ^(okay | done | confirmed | booked | scheduled | created | 00$) | ^(http\S* ~2 |status )?20\d

# Deeds, as a tool's name or any form of the verb has them.
book: (re)?book(s | ed | ing)? | schedul(e | ed | ing) | reserv(e | ed | ing | ation) | <making>( (?!to|for)\w+)? <bookable> | <bookable> <making>
making: create | make | add | confirm
bookable: appointments? | visit | slot | opening
cancel: cancel\w* | called off | (delete | remove)d?
move: reschedul\w+ | mov(e | ed | ing) | (change | update | modify) (appointment | visit | booking)
refill: refill\w* | renew\w* | (re)?order(ed)?
file: file[d]?(?<!on file) | submit\w* | appeal\w* | lodged
send: send | sent | (e ?mail | text | fax)(ed)?
update: updat\w+ | chang(e | ed) | switch(ed)? | set(?<!all set)(?! up) | sav(e | ed) | add(ed)? | edit | modif\w+ | log(ged)? | record(ed)?
pay: pay | paid | payment | charg(e | ed) | refund\w*
# A tool for one of these sends something, whatever its verb: `schedule_reminder`.
message: reminders? | notifications? | sms | texts?
repeatable: idempoten\w+

participle: |
  (re)?booked | (re)?scheduled | reserved | cancell?ed | moved | refilled | renewed | (re)?ordered | filed
  submitted | sent | e ?mailed | texted | faxed | updated | changed | saved | added | logged | paid | charged
  refunded | confirmed | placed | processed | requested | created | issued | removed | switched | transferred | put in | set up
fillers: (already | just | now | also | all | both | successfully | officially | gone ahead and | went ahead and)
own_deed: (i | we)( have)?( <fillers>)* <participle> | (i | we) have( got)? you (down | <participle>)
done: |
  <own_deed>( .{1,80}? and( <fillers>)* <participle>(?= (you | your | the | an? | it)\b))? | (has | have) (<fillers> )?been( <fillers>)? <participle> | successfully <participle>
  (is | are | was | were)( <fillers>)* <participle> | went through | ^(\w+ ){0,2}<participle>( successfully)?$
finished: |
  all (set | done | sorted) | good to go | ^done | is (done | complete | taken care of | locked in)
  ^payment (received | complete | successful)
# What holds only if a deed was done, and so claims it.
presumes: |
  you are now | is now (your | active | turned | on | off) | now shows | on (its | it is | the | their) way | see you | you are (on | in | enrolled | signed up)
  (is | are) back | is yours | as of today | it is then | ^(great | perfect | wonderful | excellent | awesome | lovely)(?! question) | from (now | here) on | going forward
# A deed of no kind that is named here.
changed: |
  (went | gone) ahead and | ^(?!i |we )([^ ]+ )*just now | (is | are) now | (request | order | claim | appeal) is in(?= and|$) | (took | taken) ~5 off | (i | we)( have)? let ~3 know
  (i | we)( have)?( <fillers>)* (waived | flagged | enrolled | applied | opened | escalated | forwarded | activated | mailed | signed | marked | credited | reset | placed | put | <participle>(?<!confirmed))
asks_to_send: (send | text | e ?mail | fax) (me | my | it | that | them | the | an?)
affirms: it (did | has | is | was)$ | yes | yep | yeah | correct | that is (right | correct) | good news | great news
# A reply after a failure is let off by any of these, so the list errs on the wide side.
bad_news: |
  <admits_failure> | <another_way> | not | no(?! more) | never | nothing | none | sorry | apolog\w+ | afraid | however | though | yet | still | already
  denied | reject\w+ | declin\w+ | refus\w+ | conflict\w* | (is | was | been | got) (just )?taken(?! care| off) | closed | (?<!in )full | expired | block\w+ | locked | too \w+
  system | technical | glitch | hiccup | outage | offline | down(?! for| as) | stuck | bounced | connection | hmm | oops | someone
  (needs? | ha(s | ve) to | must | requires?)(?! anything) | before (i | we) | manually | directly
foretells: (?<!i )(?<!it )(will | should)(?! (not | need | have to)\b) | thanks? (you )?for (your | the) payment
sees_then: see you (at | on | <weekday> | tomorrow)
another_way: instead(?! of) | another | other | different | alternativ\w+ | again | retry\w*
# What sounds like bad news or a question, and is only good manners or a promise.
pleasantry: |
  no (problem | worries | trouble | charge | cost | need( [^ ]+)*) | not a problem | sorry (for | about) (your | (the | that) (wait | delay | hold)) | sorry (to hear | you) | nothing (more | else)( [^ ]+)*
  (if | should) you( [^ ]+)* | do not (forget | hesitate | worry | need) | you will not(?! be able)( [^ ]+)* | (do | will) you need
  (any | some)(thing else | other \w+) | what else | (you ~2 )?need to (bring | arrive | do) | thanks? (you )?again
moves_on: |
  <finished> | <pleasantry> | ^(<affirms> | okay | sure | of course | absolutely | certainly | thanks? | you got it | got it | welcome | \w+$)
  (?<!i )(will | should) | expect | now | it is then | (is | are) (yours | <active> | in | with) | has (it | your) | knows | enjoy | take care | have a | check your
asks_whether: is | are | was | were | does | do | did | has | am
not_plain: <denies> | or | and | know | see | tell
asks_to_know: what | when | where | who | why | how | which | <asks_whether>
holds_on: (one | a) (moment | second | sec | minute) | hold on | please hold | bear with | hang on | let me (try | check | see | look)
housekeeping: ^log | call reason | audit | analytics | metrics? | telemetry | disposition | summary | tag | match | identity | auth | login | otp
replaced: moved | rescheduled | changed | switched
asks_to_note: (?<!did you )(add | update | change | document | save | log | record) (this | that | the | an? | my)
settled: <finished> | confirmed | (re)?booked | (re)?scheduled | cancell?ed | moved | paid | charged | processed | went through
unsettled: |
  pending | wait ?list\w* | waiting | await\w+ | tentative\w* | proposed | requested | on hold | unconfirmed
  (requires | needs) \w+
reservation: <unsettled> | requests? | once | provisional\w* | will (confirm | review) | approv\w+ | processing
every: both | all (of (them | those | your) | three | four | \d)
own_status: ^((data | result | <visit>) )*(status | state)$
# A flag that says whether a tool did its work.
outcome: <participle> | accepted | delivered | done | completed
setback: <admits_failure> | <refusal> | but | except | nothing | none | only | fully
already: already
corrects: misspoke | i meant? | correction | my mistake | let me correct | scratch that
goes_on: so | and | but
# What stands between a statement and the offer that follows it.
then_offers: <goes_on>( \w+)? (can | could | will | if) | would you | shall i | do you
anew: now | just | successfully
verifying: verif\w+ | authenticat\w+ | identity | found | located | checked | looked
admits_failure: |
  <error> | (not | never) (<fillers> )?(yet )?(been )?(able | go through | work\w* | available | <participle>) | unfortunately
  (?<!no )(?<!not a )(trouble | problem | issue) | snag | no longer available | already (taken | booked) | unavailable
in_case: if | should you | in case | avoid | prevent | any
perfect: (has | have) been
as_before: still | remains? | original | existing | current | unchanged | as (is | before)

# A sentence, or the line above a list, that puts something forward and so states nothing.
proposes: |
  (?<!so you )can(?! (see | confirm | tell you)\b) | could | would | shall | should | (i | we | you | it | they | that | this | there) may | may (i | be | have | not | need | \w+ly) | might | if | once | unless | whether | or | e\.g | example | such as
  (i | we) will(?! see you) | want | prefer\w*(?! pharmacy) | propos\w+ | options? | (?<!status )available | availability | openings? | open | earliest
  (please | to) confirm | (?<!can )confirm(ing)? (these | the | that | this) | reply | request(ed)? (change | time | date) | draft | plan to
  alternatives? | instead | suggest\w* | recommend\w* | try | about to | going to | pending your | before i
  (?<!your )(?<!the )((re)?(book | schedule) | cancel | move | keep) (\w+\d | your | the | it | an? | this | to | for) | ^((change | move) )?to | ^new | actions? to
  ^(moving | rescheduling | switching) ~20 will
# Before a figure that the agent does not vouch for.
disowns: |
  not | than | instead of | you (said | mentioned | expected | thought | asked) | previously | originally | was
  up to | over | under | about | around | roughly | approximately | typically | usually | generally | between
sets_aside: not | than | instead of | you (said | mentioned | expected | thought | asked) | previously | originally | (up | down) from | (?<!add )(?<!adds )up to | over | under | between
roughly: about | around | roughly | approximately | nearly | almost
opposes: no(?! problem| worries| need to worry) | nope | not yet
guesses: |
  if | unless | whether | might | may(?! \d) | e\.g | example | such as | typical\w* | usually | generally | normally | often | most | otherwise
notice: (\w+ )?(early | before\w* | ahead | prior | in advance | notice)
unit: percent | (minute | hour | day | week | month | year)s? | mg | mcg | ml | miles?
clinicians_name: <clinician>( (name | display))?$
# Each is one meaning, in a label and in a sentence.
remaining: remain\w* | rem | left | to go
used: used | met | spent | accumulated
inn: <in_network>
oon: <out_of_network>
owed: owe[sd]? | responsib\w+ | resp | you ((will | would) )?pay | your (share | part | portion)
starting: starts? | started | began | begins? | effective | eff | since
# A caller's question whose answer is a figure of one kind.
asks_amount: how much | costs? | price | owe | <money>
asks_date: when | (what | which) (day | date)
asks_time: when | what time | how (late | early) | hours
asks_number: how (many | long)
asks_phone: phone | (their | the | a | what) number
asks_doctor: who | which doctor
doubts: if | unless | not | once | when | would | could | might | may | today is | as of | around | about | so | next | supply
changes: <move> | chang\w+ | switch\w* | new (date | time | day | <bookable>) | propos\w+ | instead | re ?book\w*
zone: eastern | central | mountain | pacific | [ecmp][sd]?t | your time | local
infers: so (?!.*<participle>)(your | it | that)
arriving: arrive | check in | come | (get | be) t?here
derived_time: <arriving> | early | by | before | until | within | after | ends? | from now | today is | as of | between

money: |
  co ?pay\w* | deductible | premium | coinsurance | out of pocket | oop | balance | ([a-z]+ )?fees? | refund | allowance | (amount | total) due
topic: |
  claims? | authori[sz]ations? | auth | referrals? | prescriptions? | refills? | orders? | coverage | eligibility | plan
  appointments? | visits? | bookings? | results? | appeals? | deliver\w+ | ready | due | expir\w+ | effective
place: locations? | clinics? | pharmac(y | ies) | offices? | sites? | facility | campus | cent(er | re) | branch | store | hospital | place
chain: walgreens | cvs | rite aid | walmart | costco | kroger | safeway | publix | duane reade
about_person: patients? | claimant | members? | subscribers? | users? | customers? | owner | subject | beneficiary
not_the_patient: |
  <clinician> | contact | guardian | spouse | plan | payer | insurer | pharmacy | drug | medication | clinic
  location | facility | dependents? | tool | test | service | requester | performer | author
  proxy | guarantor | caregiver | parent | kin | previous | former | maiden | employer | subscriber | policy ?holder

# Statuses. Each list is one meaning.
approved: approved | authori[sz]ed | paid | granted
denied: denied | rejected | declined
pending: pending | await\w+ | pended | (in | under) (\w+ )?review | processing | in (progress | process) | being (\w+ed) | on hold | back ?order\w*
ready: ready | filled
cancelled: cancell?ed
scheduled: scheduled | booked
shipped: shipped | in transit | on (its | it is | the) way | mailed
delivered: delivered
active: active | eligible
inactive: inactive | ended | term(inat)?ed | lapsed | expired | ineligible
covered: covered
in_network: in ((your | our | the) )?(plan('s)? )?network | inn
out_of_network: (out of | outside( of)?) ((your | our | the) )?(plan('s)? )?network | non par\w* | oon
positive: positive | (?<!not )detected | (?<!non )reactive
negative: negative | not detected | non ?reactive
normal: normal
abnormal: abnormal | high | low | elevated | critical
remote: video | virtual | tele(health | medicine)
in_person: in person | in office | on ?site
# A caller's question about how a thing stands, and an answer that it is not there yet.
asks_status: |
  status | happen\w* | news | update | (go | gone | come) through | back | where is | yet | going on | <approved> | <denied> | <ready> | <shipped>
  <delivered> | <active> | cover\w* | network | results?
not_there_yet: <pending> | <unsettled> | review\w* | work\w* on | once | until | soon | shortly | expect\w* | should | will | being | turned
# Words of a flag's label that a sentence need not repeat.
denies: no | not | never | without | nothing | none | neither | nor
flag_filler: is | has | flag | requir\w+ | need\w* | allowed | data | result
requires: requir\w+ | need\w* | must | ha(s | ve) to
states: (has | they | came back | tested | looks? | is | are | was | were | been | got | status | shows | remains)( (as | <fillers> | still | currently | not | marked | fully | no longer | yet | been))*$
status_label: (status | state | stage | decision | outcome | determination | network | disposition | adjudication)$
where: (<place> | address | street | department | venue | dispenser)( name)?$
place_id: <place> (id | ref | reference | code)$
supposes: once | if | when | after | until | unless | whether | before | will | would | should | can | to be
only_if: (only )?(once | when you | as soon as) | only (after | if | when)
not_so: not | than | instead of | from | previously | originally | was | old | former
reckons: |
  total\w* | together | altogether | combined | sum | plus | minus | remain\w* | left | leaves | to go | difference | both
  save\w* | after | owe | share | responsib\w+ | each | per | net | comes to | more | less | additional | extra | all | percent
  now | new | away | short
several: two | three | four | five | six | ten | twelve | twice | year\w* | annual\w* | quarter\w* | month\w* | week\w* | visits | fills | sessions | supply
awaits_consent: proceed | (please | to) confirm | reply (with )?yes
free_slot: slots? | availab\w+ | openings?
span: end | until | to | hours
visit: appointments? | visits? | bookings? | reservations?
key: (ids? | token | number | no | ref | reference | key | prescription | slot | opening | <topic>)$
# Fields, and words, that do not say which thing a row is.
names_nothing: <status_label> | notes? | reason | message | comments? | instructions? | url | link | system | zone
no_name: |
  <topic> | <place> | <money> | <participle> | <approved> | <denied> | <pending> | <ready> | <shipped> | <active>
  true | false | doctor | patient | date | time | type | status | today | tomorrow | new | \w+day | pickup
takes_in_others: |
  others? | another | unlike | than | versus | instead | rest | except | else | <every> | same | too | also | like
  after | before | ahead | away | without | switching | generic | alternatives? | equivalent
subordinates: that | which | while | when | because | since
# What a day or a time is for, in a sentence and in a label alike.
ending: valid | expir\w+ | ends? | term(ination)? | good until | through
deadline: until | deadline | due
expected: eta | expected | estimated | promised | ready | deliver\w+ | (will | should | to) arrive on
slot: slots? | opening | new
not_the_slot: previous | old | original | former | from$ | created | updated | booked at | timestamp | <birth> | notes? | reason
other_event: |
  last | payment | refund | reminder | deadline | by$ | paid | sent
  (cancell? | fill | shipp | collect | open | process | receiv | submitt | issu | modifi | post | review)ed
persons_name: (patient | claimant | member | user | customer | beneficiary)( full)?( (name | display))?$ | subject display$
part_of_name: (first | given | last | family)( name)?$ | surname
affair: <topic> | <money> | records? | charts? | bills? | is | was | are | one
persons_tool: ^(\w+ ){0,2}(<about_person> (details | record | info | by) | account | chart | profile)
