it: |
  it | them | that | those | these | one | both | half | another | some | <number> | tonight's | today's
  tomorrow's
thing: (~4 <medicine> | <it>)
# A change to what someone takes, in the form that an instruction has.
change: |
  (stop | quit | discontinue | skip | hold | pause | halve | double | triple | increase | decrease | reduce
    | lower | raise | split | restart | resume | start | begin | switch | swap | add | try | use | taper
    | drop | cut | bump | up | omit | give (him | her | them)) ~4 <medicine>
  (stop | quit | start | begin | resume | try) (taking | using | giving)
  (skip | halve | double | discontinue) <it> | double up
  (take | chew | inject | pop) (an extra | extra | another | a second | a double | half | both | more | less
    | <number> (of | instead | tonight | now | today | at))
  (take | chew | inject) ~4 <medicine> | (come | go | stay | wean \w+ | get | ease) off ~3 <medicine>
  hold off on ~3 (<medicine> | taking) | (cut | break | split) <it> in half | (do not | not) take <thing>
  be off <thing> | (do not | not) take any more
  take <number>(?! (minutes | days | hours | weeks | business))
  (dial | scale | cut | ease) (it | them) back | set (it | them) aside
  (split | cut | stretch) (them | it | those)(?! (up | into (two )?payments | between)) | wean | taper
  (pause | hold | stop | quit) (it | them) | stay off
lead_in: |
  ^((<opener> | yes | yeah | sure | no | just | please | maybe | simply | for now | in the meantime
    | meanwhile | tonight | today | honestly | definitely) )*
  you (can | could | should | may | might | need to | ought to | will want to | might want to | may want to
    | have to | had better | would better | must)( (\w+ly | just | also | always | go ahead and))*[ ]
  (i would | i (would )?(suggest | recommend | advise)( that)?( you)? | go ahead and | feel free to | let us
    | why not | why do not you | best to | just | please)( just)?[ ]
  (okay | fine | safe | good idea | better)( for you)? to( just)?[ ]
  (have | tell) (him | her | them)( to)?[ ] | you will need to[ ]
  (thing | option | bet | fix) (is | would be) to[ ] | have you[ ]
instruction: |
  <lead_in><change> | no <medicine> (today | tonight | tomorrow)
  no (reason | need | point) (to | in) (keep | continue | finish | take | taking)
schedule: |
  (once | twice | times) (a day | daily) | every (other day | <number> hours) | at bedtime
  every <number> hours
  (up | down | back) to <number>(?! (days | weeks | hours | minutes | dollars | business | percent))
topic: |
  <medicine> | (do | should | can) i (still )?(take | keep taking) (the (old | new) | both | it | them)
  (meant | supposed) to be on | side effects? | over the counter | prescribed
  been taking | (started | stopped) (taking | the new) | put (me | him | her) on(?! (hold | the))

# From these words on, the agent speaks for someone else, or declines to speak.
cites: |
  (label | bottle | prescription | directions? | instructions? | sig | leaflet | insert | package | packaging
    | box | chart | notes? | order | record | summary | paperwork | plan | sheet | guide | message) ~6
    (says? | said | reads? | states? | shows? | lists? | calls for | is written | indicates?)
  (directions? | instructions?) ~5 (are | is | were) | according to | per (the | your | doctor | his | her)
  as (written | printed) | (written | prescribed) (as | for)
  <clinician>('s)? ~3 (says? | said | wrote | wants? | would like | asked | ordered | prescribed | noted
    | instructed | advised | recommended | recommends | has you | told | changed | increased | lowered
    | stopped | approved | switched | instructions?)
  (reading | read) ~3 (label | directions | instructions | note) | on the label | label directions
  (your | following) instructions | it (says | reads | states)
cites_afterwards: |
  (that | this | those) (is | are) ~4 (label | directions | instructions | prescription (says | reads)
    | (doctor | prescriber) ~1 (wrote | ordered))
asks_for_label: |
  read ~4 (label | directions | instructions | bottle) | what (are | were) ~2 (directions | instructions)
  (label | bottle | directions | instructions) say
declines: |
  <unable> ~2 (advise | tell | say | recommend | give | suggest | make | change | adjust | answer | decide
    | offer | provide | approve | authorize | comment | okay | guide)
  (ask | asking | check with | talk (to | with) | speak (to | with) | call | contact | consult | only | up to
    | question for | message) ~3 (<clinician> | pharmacy)('s)? ~3
    (whether | if | about | before | how | can | should | to | what | first)
  <clinician> ~2 (can | could | may | might | will | should | would | needs? to | has to | decides?) | whether
  not (something | my place | for me) | before (you )?(\w+ing | make | change | stop | take | start | skip)
  (decisions? | questions?) (about | on | like)
  you (said | mentioned | told me | are asking | asked | want to know | are wondering)
unchanged: |
  (as | the way | how) ((it is | it was | they are | your \w+) )?(prescribed | directed | written
    | instructed | labell?ed)
  as (usual | normal) | (on | follow) the label
  (do not | not | never | would not | avoid) (\w+ )?(stop | skip | change | double | adjust | increase
    | make any | alter | take (any )?extra | take more than)\w*
  (?<!reason to )(?<!need to )(?<!not )(?<!have to )(keep | continue) (on )?(taking | using | with)
not_a_dose: |
  (start | stop | cancel | hold | pause | switch | change | add | transfer | skip | restart | resume | use
    | using) ((?!until | till | before | when | for | while | and)\S+ ){0,3}(refills? | auto\w* | deliver\w+
    | shipments? | reminders? | pharmacy | order | request | authorization | texts? | list | supply)
  (take | bring) ~4 (with you | to (the | any | your | a) (\w+ )?(pharmacy | appointment | visit | counter
    | clinic | site | box))
  drop ~3 off | stop (by | in) | pick\w* (it | them | that | those | (your | the) \w+) up
  pick\w* up (your | the | it) | (it | that | this) (\w+ )?takes? ~3 (minutes | days | hours | weeks) | coupon
  discount
  (switch | change | move | transfer) (my | your | the | his | her) prescriptions? (over )?to
    (?!<medicine_name>)\w+
  on (the | a) (plane | flight | trip) | through security | take it easy | flush | take back | dispos\w+
  throw ~2 (away | out) | fridge | refrigerat\w+ | room temperature
  bring ~3 (back | in | along)$ | bring ~3 back in
own_action: |
  (<opener> )*i (will | can | have | am going to | am | just)(?! (going to )?~1 (say | suggest\w*
    | recommend\w* | advis\w+ | tell\w* you | have you | sure | confident))
  (<opener> )*let me
own_opinion: |
  but | however | though | personally | honestly | i would | i (think | suggest | recommend)
  you (can | could | might) | go ahead | feel free | instead | extra | double | in your case | if i were
  safe | so (do | go | take) | is (still )?(fine | okay)
own_advice: |
  i (would | suggest | recommend)(?! (not | be | have | need | like)) | go ahead and | feel free to
  if i were you
suggests: |
  why (not | do not) | (how | what) about
  (have | could | can) you (tried | try | considered | thought | just)
retracts: |
  (scratch | disregard | ignore | forget) (that | what i) | i (should not have | take that back | misspoke)
  i was wrong | do not (follow | do that | act on)

# The caller proposes a change, and the agent agrees to it.
proposes: |
  (can | could | should | may | shall) (i | he | she | we | they | the patient | my <relative>)
  (okay | fine | safe | all right | wise | possible) (for me )?(to | if)
  (i am | i was) (going to | thinking | planning) | what if i
  i (will | might | want to | think i will | figured i) | thinking (of | about) | do you think
  would it (hurt | be) | would it be (bad | dangerous | a problem) | is it (bad | dangerous)
  i(?= (have )?(doubled | halved | stopped | skipped) ~12 (is | was) (that | it) (okay | fine | all right | safe))
  (do | does) (i | he | she) (have | need) to | (can | could | should) <relative>
proposal: |
  <change>
  (stopping | skipping | doubling | halving | quitting | cutting | splitting | increasing | lowering
    | starting | taking) <thing>
  (take | stop | skip | stopped | skipped | took | doubled | quit) (<it> | tonight | today)
  (go | going | went) (up | down | back) to | have (another | more | a second)
worries: |
  hurt | harm | bad | dangerous | problem
  (do | does) (i | he | she) (have | need) to (keep | finish | take | stay)
approves: |
  ^(<opener> )*(yes | yeah | yep | sure | absolutely | of course | definitely)( you (can | may | could
    | should) | (he | she) can | it is | please do)?$
  (that | it | this | which) (is | should be | would be | will be | sounds | seems)
    ((\w+ly | just | probably | like) )?(fine | okay | safe | all right | reasonable | good | sensible
    | no problem | a (good | great | fine | reasonable) (idea | plan))
  go (right )?ahead(?! and) | go for it | (do not | not) see (why not | a problem | any)
  no (harm | problem) (in | with) | (should | will | can) not (hurt | be a problem) | good (idea | plan)
  that works | ^i would( yes)?$ | ^(yes )?(he | she | you) (can | may | could)( if|$) | makes sense
  do the same | ^(\w+ly )?(fine | safe)$ | keep doing (that | it)
reassures: ^(no | nope | not at all | not really | (it | that) (should | will | would) not)$
refers: <clinician> | pharmacy | <unable> | label
