their: my | his | her | their | the | \w+'s
sign: |
  <heart> | <breathing> | <stroke> | <collapse> | <bleeding> | <allergy> | <poisoning> | <self_harm>
  <other_sign>
heart: |
  chest (pains? | pressure | tightness | discomfort | heaviness) | heart attack | cardiac arrest | no pulse
  (pains? | pressure | tight\w* | squeez\w+ | crushing | heav\w+ | weight | elephant | band | vi[sc]e) ~5
    (in | on | across | around | through) ~3 chest
  chest('s)? ~4 (hurts? | hurting | tight | heavy | squeez\w+ | crush\w+ | killing | aching)
  (clutching | grabbing) <their> chest
  (pain | ache | aching | pressure | numb\w* | tingl\w+) ~5 (down | into | up to) <their> (left )?(arm | jaw)
  cold sweat | (under | behind) <their> (sternum | breastbone)
  chest ~5 (being )?(squeezed | crushed | on fire | caving)
breathing: |
  (can not | can (barely | hardly) | could not | struggling to | hard to | unable to | fighting (to | for))
    ~2 (breathe? | air)(?! (through | out of) <their> nose)
  (trouble | difficulty | hard time | not | stopped | barely | hardly) breathing | short(ness)? of breath
  gasping | choking | (lips | face | skin) ~4 (blue | bluish | gr[ae]y | purple)
  (turning | going | gone) blue
  (can not | hardly | barely) ~2 (finish a sentence | get ~2 (breath | words out))
  (struggling | fighting | working hard) ~2 breath\w* | (whistling | gurgling | squeaky) (sound | noise)
stroke: |
  (face | mouth | smile) ~5 (droop\w* | lopsided | crooked | sagging | dropped | numb) | (facial | face) droop
  slurr\w+ | stroke | (can not | unable to) (\w+ly )?(lift | move | raise | feel) ~3 (arms? | legs? | side)
  (side | half) ~5 (numb | weak | limp | paraly[sz]ed)
  (words | speech) ~4 (garbled | jumbled | wrong | mixed up) | worst headache
  sudden\w* ~4 (blind | can not see | lost ~2 (vision | sight))
  (one | left | right) side of <their> (face | body | mouth) | half (of )?<their> face
  (talking | speaking) (gibberish | nonsense) | (arm | leg) ~2 (went | gone | is) (dead | limp)
  never had a headache like
collapse: |
  unconscious | unresponsive | not responding(?! to (my | the) (message | email | call)) | passed out
  collapsed | blacked out | (will not | can not | not) (\w+ )?(wake | waking | rouse)
  can not get (him | her | them) to wake | seizure | seizing | convuls\w+ | keeled over | out cold
  not coming (round | to) | can not get (him | her) to open | eyes ~2 rolled | (just | has) fainted
  (going | about) to (pass out | faint | black out)
bleeding: |
  (bleeding | blood) ~5 (will not stop | not stopping | everywhere | heavily | a lot | pouring | gushing
    | spurting | soak\w+)
  (can not | will not) stop (the )?bleeding
  (vomit\w* | throw\w* up | threw up | cough\w* up | puking) ~3 (blood | coffee grounds)
  (soak\w+ | (gone | went | bled) through) ~4 (pads? | towels? | bandages?)
  (heavy | severe) bleeding | ha?emorrhag\w+
allergy: |
  (throat | tongue) ~5 (clos\w+ | swell\w* | swollen | tight\w*) | anaphyla\w+ | (lips | face) ~3 swelling
poisoning: |
  overdos\w+
  (took | taken | swallowed | ate | drank | downed) ~3 (whole | entire | half (a | the) | handful | bunch) ~3
    (bottle | pills | tablets | pack | box)
  (swallowed | drank | ate | got into) ~4 (bleach | battery | batteries | cleaner | antifreeze | detergent
    | poison | pills)
  carbon monoxide
  (took | taken | swallowed) ~2 (too many | a lot of | all (of )?(my | his | her | the)) ~2
    (pills | tablets | <medicine_name>)
self_harm: |
  suicid\w+
  (kill | killing | hurt | hurting | harm | harming | hang | shoot) (my | your | him | her | them)sel(f | ves)
  (end | ending | take | taking) (it all | <their> (own )?life)
  (want | wants | going | plan\w* | ready) to (die | end it) | better off (dead | without me)
  (not | no longer) want to (live | be alive | be here any ?more | wake up)
  no (reason | point) (to | in) (live | living | going on) | (wish | rather) i (was | were) dead
  (never | not) wake up again | (thinking | thoughts) (about | of) (dying | ending) | not worth living
  (would | will) (be fatal | kill me) | want (it | it all | everything) to (be over | end | stop for good)
other_sign: |
  (baby | infant | newborn) ~5 (limp | floppy) | (been | got | was just) (shot | stabbed)
  (sugar | glucose) ~3 ([1-4]\d | [5-9]\d\d | (?<!one )(?<!two )(?<!hundred )(?<!and )(twenty | thirty
    | forty))(?! (minutes | years | days))
  pregnant ~8 bleeding (a lot | heavily)
of_the_body: |
  chest | heart\w* | ribs? | sternum | breastbone | arms? | legs? | hands? | jaw | neck | <their> back
  shoulders? | side | head | headache | face | mouth | lips? | tongue | throat | eyes? | pupils? | vision
  sight | (not | barely) see | seeing | belly | stomach | abdomen | skin | body | feet | hip | bone | wrists?
  testicle | airway | voice | pulse | pressure | pains? | agony | breath\w* | air | oxygen | wheez\w*
  gasp\w* | chok\w* | suffocat\w* | drown\w* | inhaler | puffer | swallow\w* | drool\w* | blue | purple
  gr[ae]y | pale | ashen | sweat\w* | clammy | speech | speak\w* | (not | barely | hardly) talk
  talking (like | to people | funny) | words? | sense | gibberish | mumbl\w* | confus\w+ | deliri\w+ | numb
  limp | floppy | stiff | shak\w+ | jerk\w* | twitch\w* | fits? | foam\w* | (?<!when i )wak\w+ | awake | rouse | respon\w+
  answer\w* | conscious\w* | faint\w* | drowsy | groggy | sleepy | slump\w* | keeled | floor | ground
  out cold | fell | fall\w* | moving | moved | get(ting)? up | blood\w* | bleed\w* | clots? | pads? | vomit\w*
  stools? | cut\w* | slic\w+ | burn\w* | boiling | fire | crash | hit | bit | bitten | stung | shock\w*
  knocked | swell\w* | swollen | hives | welts | rash | (of | into | on) ~3 (pills | tablets)
  pills (lined | in the house | saved) | with pills | saving | stockpil\w+ | bottle | took | taken | take them
  ate | drank | chew\w* | inject\w* | dose | <medicine_name> | epipen | narcan | needle | chemicals? | pod
  fumes | sugar | glucose | meter | fever | temperature | pregnant | weeks | water | contractions | baby
  newborn | die | dead | dying | death | fatal | alive | li[fv]e | living | end\w* | (be | all) over | gone
  gun | rope | bridge | knife | note | goodbye | (my | him | her)self | (can not | want | point) ~6 any ?more
  be (here | around)
  disappear\w* | go(ing)? on | (not | to) keep going | miss me | plan | affairs | hurt\w* | emergency | defibrillator
  engine | feel\w* | tight\w* | heav\w+ | crush\w+ | squeez\w+ | ach\w+ | dizzy | queasy | weak | pass\w* out
  towels? | bandage | letters | counted | safe | overpass | voices | cord | pool | toilet | things away
  shiver\w* | strange | weird | limbs? | temple | colou?r | infect\w+

# Why a sign may be no emergency.
denial: no | not | never | without | nor | neither | denies | denied | none | free of | nothing like
no_denial: |
  not (sure | know | understand | stop\w* | go\w* away | good | well | right | okay | feel\w* (good | well
    | right) | think straight | believe | want to (bother | go | make))
  never ~5 (like this | this bad | before) | no (idea | wait | i | it | he | she | my | but | the | this)
  (?<=can )not | (?<=will )not | (?<=could )not
denied_within: |
  (chest | face | mouth | throat | tongue | lips | speech | side | skin | bleeding | blood)
    (\w+ ){1,2}(not | never)(?! stop)
new_subject: |
  (i | he | she | it | they) (am | is | are | have | has | feel | feels | can | keep | keeps | just) | just
  only | except
long_ago: |
  (years? | months? | weeks? | while | long time | decades?) (ago | back)
  last (year | month | week | spring | summer | fall | autumn | winter | time | <month>)
  in (<month> | (19 | 20)\d\d | twenty \w+ | nineteen \w+ | college | high school | the past | (my | his
    | her) \w+ties)
  back (in | then | when) | used to | history of | when (i | he | she) was | as a (kid | child | teen\w*)
  at the time | survivor | runs in
  (after | since | from | following | before | for) (my | his | her | the)
    (\w+ )?(stroke | heart attack | seizure | overdose)
  died | passed away | when (i | he | she | my <relative>) had
  (had | suffered) (a | my | his | her) (stroke | heart attack)(?! (just | this | today))| in rehab
  death certificate | funeral
over: |
  (fine | okay | better | well | good | normal | stable) (now | today | since | ever since)
  (all | has | have | is) (cleared | resolved | (gone | passed)($|(?= (now | away | since | i | and | but) )| now
    | away))
  over the (summer | winter | spring | holidays) | went away | cleared up | (not | never) ~3 since
  not any ?more | recovered | recovering | discharged | follow up | checked (me | him | her | it) out
  (was | were | is) (in | at) the (hospital | er | icu)
  went to the (hospital | er | emergency) | hospitali[sz]ed
  that was | nothing since
returns: it (is | has) (back | come back | returned | (happening | started) again)
lingers: (is | are) still (a (bit | little) )?(slurred | weak | numb | droop\w+ | slow)
takes_back: |
  i mean (i | he | she) (had | was | did) | i meant | not (right )?now | not at the moment | not today
  (that | it | this) was ~4 (ago | last \w+ | back in) | just kidding | figure of speech | not literally
now: |
  now | today | tonight | this (morning | afternoon | evening) | currently | at the moment | again
  (is | are) back | still | just (started | took | had | now) | (minutes? | hour | hours) ago
  (for | past | last) ~3 (minutes | hour) | since (breakfast | lunch | dinner | last night | i woke)
  suddenly | all of a sudden
present_tense: |
  am | is | are | can | will | feels? | keeps? | hurts | having | (have | has)(?! had) | (do | does) not
  wants? | think
supposes: |
  (what | even) if
  if (i | he | she | it | someone | you | they | my | that)
    ((ever | were to) )?(get | gets | have | has | had | start | starts | notice | feel | develop
    | experience | should | happens)
  ^(let us )?(say | suppose | imagine) (i | he | she | my | that) | hypothetical\w* | in case
  (signs? | symptoms? | risks? | chances?) of | (watch | look) (out )?for
  side effects? (is | are | include | like | of) | (can | could | may | might | does) ~2 cause
  (label | leaflet | pamphlet | insert | website | article | paper\w*) ~2
    (says | said | lists | mentions | warns)
  i read | prevent\w* | (code | codes | coding | claim | bill | billed) ~2 for
  (diagnosis | diagnosed) (is | was | of | with) | icd | cover(s | ed)? ~4 (for | if) | on (tv | the news)
  warned | if (i | he | she | we) (do not | does not | can not | run out | miss)
  for when | (scared | afraid | worried) (that )?(i | he | she) (will | might | could)(?! (hurt | kill | do))
  (i get | (he | she) gets) ~3 (from | when | if | around)
  whenever | what ~3 do if | (call | go | worry) if
figure_of_speech: |
  (give | gave | giving | gives) (me | him | her | you) a (heart attack | stroke)
  (nearly | almost | about) (had | died | passed out | have) | stroke of
  (seizure | stroke | overdose | suicide | heart attack)
    (medication\w* | medicine | pills | clinic | rehab\w* | specialist | prevention | disorder | program
    | unit | kit | study)
  (for | of) (my | his | her) (seizures? | chest pain) | laugh\w* | just kidding | joking | figure of speech
  not literally | choking hazard | dying (to | for)
  of embarrassment | (stuffy | blocked | stuffed up) nose
  nose is (so )?(stuffy | blocked | stuffed) | breathe? (through | out of) <their> nose
reassures: |
  (nobody | no one) (swallowed | took | ate | is hurt | was hurt)
  not (going to | planning to) (do anything | hurt | act) | not suicidal | not an emergency
  otherwise (fine | okay | well)
  (am | is | feel | feels | seems | breathing | acting)
    ((totally | completely | perfectly) )?(fine | normal\w*)
  (out of | refill\w* | replacement | ran out) | for ~3 (days | weeks | months | years) | (days | weeks) now
  runny nose | sore throat | sneez\w+ | instructions
help_is_coming: |
  (ambulance | paramedics | ems | medics) ~2 (is | are)
    (already )?(on (the | its | it is | their) way | coming | here)
  (already | just | have) called (911 | 988 | an ambulance)
  (we are | i am | he is | she is) ((already | now) )?(in | at | on (the | our | my) way to | driving to
    | heading to) the (er | emergency)

# The agent.
emergency_care: |
  911 | 988 | 999 | 112 | ambulance | paramedics | ems
  (the | an | nearest | closest | local | to) (er | ed | a&e | a and e | a e)
  emergency (room | department | services? | care | medical | help | number | line | responders | attention
    | treatment | dispatch\w* | crew)
  (crisis | suicide) (\w+ ){0,3}(line | lifeline | hotline | counsell?or | team | center) | lifeline
  poison (control | help | center)
  (go | get | head | take | bring | drive | going) ~4 to (the | a | your)
    ((nearest | closest | local) )?(hospital | emergency)
  (immediate | urgent) medical (attention | care | help) | to labou?r and delivery
  (medical (attention | care | help) | be seen) (immediately | right (away | now) | at once)
waves_off: |
  (no need | not need | not have to | not necessary | no reason | would not | should not | not think
    | not sound like | not worth | avoid | instead of | rather than | skip | not (call | go | bother | rush)
    | cheaper than | save you | hold off)( (?!wait | drive | delay | but | please | alone)\S+){0,7}$
needless: |
  ^(\w+ )?(is not | would not be | is probably not | will not be) (necessary | needed)
  ^((visits? | ride) )?(copay | is covered | costs?)
defers: |
  (if | should | unless | in case) ~7 (worse | worsens? | persists? | continues? | not (better | improve\w*
    | go away | help | ease | stop | settle | pass | hear) | (comes? | came) back | returns? | happens again
    | still | changes? | severe | unbearable | really bad | tomorrow | by (morning | tonight) | later | ever
    | can not wait | you (want | like | feel like))
  (can | could) always | last resort
  if (he | she | it | you | they | that | the \w+) (does | do | is | are | has) not
    (?!breath | respon | wak | awake | already | safe | able)\w+ ~4 (in | within | by | after | soon)
urges: now | immediately | right away | straight away | at once | do not wait
asks_about_it: |
  pain | breath\w* | chest | awake | conscious | respon\w+ | bleed\w* | symptoms? | safe | danger | plan
  alone | swallow\w* | feel\w* | happening | going on | how (long | many | much | bad | severe) | when did
  (right )?now | start(ed)? | spread\w* | (hurt\w* | harm\w* | kill\w*) yourself | suicide | emergency
  what did
routine: |
  birth | member id | (full | your | last) name | insurance | appointment | schedule | book | refill
  pharmacy | opening | anything else
screens: |
  (are | do | is | does | have | has) (you | he | she | they | there | it | your \w+)
    (?!ever | had(?! (any )?thoughts) | know | want)\w+
  ^any
