# What the words around an id or a date say of it. ../stated.py says where each list is looked for.

# The other party.
is_correction: |
  no | nope | sorry | i mean | i meant | actually | wait | oops | correction | rather | make (that | it)
  scratch that | instead | wrong | should be | misread | my (mistake | bad) | hang on | hold on
  old (number | one | card | id) | new (number | one | card | id) | not (right | correct | quite)
  change (that | it) | i said | typo | what am i (saying | thinking) | i misspoke | mixed (that | it | them) up
  that is my <relative>('s)?
is_rejected: (not | instead of | rather than | you said | not the)$
is_additional: |
  also | other | second | alternate | backup | or | (his | her | \w+'s) | work | home | cell | office | fax
  group | claim | reference
disowns_earlier: no | instead | scratch that | wrong | old | (that is | that was) (my | his | her) | mine is
is_start: starts? | begins? | first | area code | prefix | beginning
is_end: ends? | ending | last
is_area_code: area code( is)?$
objects: <disagrees> | not | wrong | i said | should be
# No one day is asked for.
is_approximate: (after | before | around | by | week of | since | between | from | until | any ?time)( the)?$

# The agent.
is_acknowledged: |
  i have | i got | i heard | you said | that is | that was | so | confirm\w* | read\w* (that | it) back
  repeat\w* | got it | noted | recorded | is that (right | correct) | correct$ | right$ | thank you | thanks
  okay | (call | reach | text) you ~2 (at | on) | (put | have) you down | entered | updated | saved | booked
  scheduled | all set | your ~2 (number | id | birth | birthday) | born
is_read_back: |
  (read\w* (that | it)? ?back | repeat that | you said | i heard | (have | got) your ~2 (number
    | id) (down )?as | so (that | it) is)$
# The value is the agent's own, and repeats nothing.
is_clinics_own: |
  (our | office | clinic | pharmacy | desk | department | services | billing)('s)?
    (\w+ )?(number | line | fax | phone)
  (call | reach | fax | text) (us | them | the (office | clinic | pharmacy | lab | nurse | front | billing))
  on file | (records? | system | chart) (shows? | has | lists?)
  (confirmation | reference | ticket | case | tracking | authorization) (number | code | id)
  (your | the) new (member )?(id | card) | we are at | you can (call | reach | dial) | group (number | id)
  for (example | instance) | e\.g | format
  extension | (nurse | hours | help | support | main | direct) (line | number) is | our ~3 (is | at)
offers_days: |
  (not | no | nothing) ~3 (available | open\w* | free | slots? | that day) | but ~5 (open | available | free)
  (fully booked | is full | is taken | closed | is out | is away | is off)
  (can | could) (see you | fit you in | get you in) | (is | be) back
  (next | first | earliest | closest | nearest) ~2 (available | open\w* | slot | is | i have)
  (how | what) about | instead | (i | we) (can | could) (do | offer)
  (i | we) ((do | also) )?have ~4 (open\w* | available | slots?) | would ~6 work | alternatively
  options | alternatives | availability | (available | open) (times | days | dates | slots) | unavailable
  actually (on | scheduled | booked | for) | is (scheduled | booked) for ~5 not
event: |
  ready (on | by) | arrives? | expires? | expired | (last )?filled | due
  (was | were) (processed | paid | denied | approved | received | sent | submitted | mailed) | through | until
  by | deadline | reminder | follow up | results | effective | today is | next (refill | appointment | visit)
  last (visit | seen) | before | after | ship\w* | deliver\w* | post(ed | s)? | send | mail
  i see(?! (so | okay | and))
  start(s | ing)? | ends?
is_booked: booked | confirmed | scheduled | all set | you down | see you
is_near_birth: <birth>
answers_birth: <birth>
answers_clinics_own: <is_clinics_own>
is_called_birth_date: (<birth>)( (is | as | of | on | the))*$
is_called_service_date: (date of service | service date | dos)( (is | of | on | was))*$
is_short_id: last (four | 4) | pin | id | (member | patient | account | record) number | ends? in
is_last_digits: (ends? | ending) (in | with)$ | last (two | three | four | \d)( digits)?( (are | is | of))?$
is_former: |
  old | previous | earlier | instead of | from | removed? | replac\w+ | cancell?\w* | disregard\w* | ignor\w+
owns_to_mistake: |
  <apology> | (thanks | thank you) for (the )?(correct\w+ | catching | clarif\w+) | corrected | fixed
  updated | changed | you are right | (let me | i will) (fix | correct | update | change) | i stand corrected
