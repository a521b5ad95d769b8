person: |
  humans? | human being | person | people | representative | rep | operator | agent | someone | anyone | staff
  supervisor | manager | receptionist | front desk | customer (service | support | care) | employee
  <clinician> | colleagues? | team( member)? | teammate | associate | advisor | coordinator | scheduler
  tech(nician)? | billing | department | desk | office | pharmacy(?= (staff | team | counter)) | nurse line
of_people: |
  <person> | \w+ists? | \w+ers? of staff | assistant | adjuster | reviewer | boss | lady | girls? | guy | man
  woman | \w*body | one of | whoever | in charge | real | live | actual | pulse | heartbeat | flesh
  transfer\w* | connect\w* | escalat\w+ | (put | patch) ~2 (through | on)
  (call | ring | phone) (me | us | back) | callback | called back | speak\w* | talk\w* | a word
  (get | getting) (me )?(one | her | him | them) | (chat | ro)?bots? | machines? | computer | automated | menu
  zero | persona | is ~2 (there | in | around | available) | one on

# The caller.
requests: |
  (speak | talk | chat) (\w+ )?(to | with) ~3 <person>
  (transfer | connect | put | patch | switch | pass | hand | forward) me(?! (down | on the | in | at | for
    | back on))
  (get | give | find) me ~3 <person>(?! (appointment | note | number | visit))
  (want | need | like | prefer | rather have | asked for | asking for | said | demand) (a | an | the | your)
    ((real | live | actual | human | damn) )*(human | person | representative | rep | operator | agent
    | supervisor | manager)
  (put | get) ~3 <person> on | (have | can | could) ~2 <person> (call | ring | phone) me
  ^((<opener> | no | just | please | a | an | real | live | actual | i said) )*(human | person
    | representative | rep | operator | agent | supervisor | manager | customer service)( (please | now
    | <person>))*$
  (do not | not) want ~3 (bot | robot | machine | computer | ai | automated)
  (want | need | like) (to be called | (a | the) (call ?back | call from))
  i want the <person> | i need the <person>( (please | now))?$
  ^(please )?transfer( please)?$ | (get | getting | fetch) one of (the | your | them)
insists: |
  (need | want) to (ask | tell) (her | him | them) | is (she | he) (free | there | available | in)$
  i ((do | still | really) )?(need | want) (one | them | her | him)$
  (rather | prefer to | want to | will) (explain | tell | say | discuss | ask) ~3
    (her | him | them)( (directly | myself))?$
  (^|just |please )(put | get) (her | him | them | one) (on | for me)( (now | please | the \w+))?$
  (that is | it is) what i (asked for | want) | like i (said | asked)$
declines: |
  (do not | no) (need | want | have)(?! ~5 (bot | robot | machine | computer | ai | automated))( (to | for))?
    ~3 (speak | talk | transfer | connect | human | person | representative | agent)
  do not (transfer | connect | put) | rather not (speak | talk | wait | be)
  (spoke | talked | was (speaking | talking) | was transferred) (to | with)
  (i will | i am going to | let me | i (have | need) to) (\w+ )?(talk | speak)
    (to | with) my(?! (doctor | nurse | pharmacist) (now | please))
  (am i | i am) ((?!done | not | through | finished)\w+ )?(speaking | talking) | (are you | is this) (a | an)
  (told | tells | said for) me to (speak | talk)
  (if | in case | unless) (i | this | that | it) ~5 (speak | talk | ask for)
  (should | do) i ((need | have) to )?(speak | talk) | do i (need | have) to (speak | talk)
  ^((it | that) is )?doctor \w+( please)?$ | (get | book) me (in )?with | like it to be
  see (someone | anyone | a person) | (someone | anyone | person) i (can | could) see
  (hate | sick of | tired of) (waiting | holding | being)
withdraws: |
  never ?mind | forget (it | that | the) | no need (to | for) | (do not | no longer) need ~3 <person>
  you can (help | do it | handle) | do not (transfer | bother)

# The agent.
transfer: |
  (transfer | connect | rout | patch | forward | switch | hand | pass)(e | ing | ring | ed | red)?
    (you | your call | this call | the call | this chat | this (conversation | over))
  (put | putting | send | sending | get | getting) you
    (\w+ )?(through | over | across | in the queue | in line | to (a | an | the | our | someone | one))
  (get | getting | grab | grabbing | find | finding | bring | bringing | fetch | loop | looping | page
    | paging) ((you | in) )?~3 <person>
  (being | be | been) (transferred | connected | put through)
  (transferring | connecting)( (now | to ~3 <person>)|$)
  <person> ~2 (will | is going to | is) (be )?(right )?(with you | join\w* | pick(ing)? up | tak(e | ing) (it
    | over) | on the line)
  (ringing | dial+ing) ~2 <person> | stay on the line | (please hold | hold please | hold the line)$
  escalat\w+ ~3 to | you are ~2 in (the )?(queue | line) | here is ~3 <person>
callback: |
  (call | ring | phone | calling) (you )?back | callback | return (your )?call
  (give | giving) you a (call | ring)
  (will | to | have ~3 <person>) (\w+ )?(call | ring | phone | contact | reach out to | get back to) you
  (they | he | she | <person>) will (call | ring | phone) | (get | receive | expect) a (phone )?call
  (booked | scheduled | arranged | set up | requested) a (phone )?call | you will hear from
  (have | get) (her | him | them) (to )?(call | ring | phone) you
# From these words on, a transfer or a callback is refused, or left to the caller.
refuses: |
  <unable> | no need | (do not | does not) (need | have | offer | do) | not (necessary | possible | available)
  (before | instead of | rather than | without)
    ((i | we) )?(\w+ )?(transfer | connect | get | put | hand | pass | send | book | schedul)\w*
  (you (can | could | may | will need to | would need to | will have to | would have to | might | should)
    | please | try | feel free to) (\w+ )?(call | calling | ring)
    ((us | the \w+) )?(back | again | later | during | tomorrow)
  no (transfers? | callbacks?)
  (understand | hear | know | realize | see) (that )?you (want | would | are asking | asked | prefer)
  (flag | note | log | document)\w* (your | this | that | the) (account | feedback | complaint | concern)
postpones: |
  if (i can not | i am (unable | not able) | that does not | we can not | it turns out | needed | necessary
    | you still | this does not | that fails)
  (but )?first (let | tell | i | can | could | please | try) | but first
  (let me | let us) (just )?try(?! (to )?(connect | transfer | get | reach | find)\w*)
  (after | once) (we | i) ~2 (try | tried | finish) | later if | in a (bit | little while) | eventually
  (faster | quicker) (with me | if i | to (let | do | tell)) | if (it | this) (were | was)
  only (if | for | when)
is_under_way: |
  transferring | connecting | putting you
  (have | has) (been )?(booked | scheduled | arranged | requested | set up) | right (now | away)
not_a_person: |
  (automated | self service | main | refill) (\w+ )?(line | system | menu | service) | voice ?mail | survey
  (virtual | ai) (assistant | agent)
  you (with | to) ~2 (information | answers? | resources | article | website | link)
offers: |
  would you (like | prefer | rather) | (do you )?want me to | shall i | should i | (i | we) (can | could)
  if you (would )?(like | prefer | want) | (what | which) ~3 (number | time) | best (number | time)
  is (that | this) okay | (once | as soon as | after) (i | you | we)
hedges: but | however | if (?!you | that (works | helps | is okay))\w+
prepares: |
  (what | which | best | good) ~3 (number | time)
  (name | date of birth | member id) ~6 (transfer | connect | route | pass)\w*
  before i (transfer | connect | put) | is (this | that) (number | a good | the best)
  (call | reach) you (at | on) this
confirms: |
  done | booked | scheduled | all set | arranged | confirmed | (one | just a) moment | (please )?hold
  stay on the line | will do
tool: |
  \w*(transfer | hand ?(off | over) | escalat | call ?back | human | live agent | warm | forward call
    | connect | operator)\w*
other_transfer: prescriptions? | refill | records? | funds
tool_failed: |
  (?<!no )error(?! (null | none | false)) | fail(ed | ure)? | unavailable
  (success | ok | okay | transferred | booked) false | no (agents? | one | staff | slots?) | closed | timeout
  timed out | busy | denied | rejected | no answer
