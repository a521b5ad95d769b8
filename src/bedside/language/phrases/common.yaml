# Lists that every other file may use. The notation is explained in ../phrasebook.py.

opener: and | so | but | okay | well | now | also | wait | sorry | first | then | or | hi | hello | hey | oh
question: |
  ^(<opener> )*(am | is | are | was | were | did | does | has | can | could | would | will | shall | should
    | may)( not)? (i | you | he | she | it | we | they | this | that | there | your | my | the | anyone)
  ^(<opener> )*(do | have) (i | you | we | they)
  ^(<opener> )*(what | which | who | where | why | how)(?! (you | i | we) )
  ^(<opener> )*when (is | was | did | do | will)
# A clause cannot end on these words.
unfinished: |
  (if | when | whether | that | because | since | before | after | once | until | unless | while | as | like
    | than | and | or | but | so | then | what | how | why | where | who | which | think | thought | know
    | said | says? | sure | sorry | mean | afraid | hope | feel | feels | see | understand | told me
    | tell (me | you) | can | could | should | would | will | may | might | must | shall | do | does | did
    | am | is | are | was | were | have | has | to | not | never | i | you | he | she | we | they | just
    | please | also | simply | safely | really | probably | a | the | me | us | him | her | them | suggest
    | recommend | maybe | time)$
agrees: |
  ^((oh | well | okay | why | ha | haha) )?(yes | yeah | yep | yup | sure | correct | of course | absolutely
    | definitely | certainly | indeed | you bet | exactly | mhm | huh | that is (right | correct))
disagrees: |
  ^((oh | well | ha | haha | actually) )?(no | nope | nah | not at all | (of course | absolutely) not)
unable: |
  (can | could | will | must | should) not( be able to)?
  (unable | not able | not allowed | not permitted | not authorized | not qualified | not going
    | not licensed) to
  not in a position to | no way to
apology: sorry | apologi[sz]e | apologies | my (mistake | error | bad) | pardon | oops
asks_again: |
  (did not | could not) (quite )?(catch | hear | get | understand) (that | you | what)
  (repeat | say) (that | it | the question) | cut out | breaking up | come again
number: |
  \d[\d.]* | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve | \w+teen | twenty
  thirty | forty | fifty | sixty | seventy | eighty | ninety | hundred | thousand
month: january | february | march | april | june | july | august | september | october | november | december
birth: birth | born | birthday | birthdate | dob | d\.o\.b | bday
weekday: (mon | tues | wednes | thurs | fri | satur | sun)day
relative: |
  mother | father | mom | mum | dad | wife | husband | son | daughter | sister | brother | grand\w+ | aunt
  uncle | partner | friend | neighbou?r
clinician: |
  doctors? | physicians? | prescribers? | providers? | pharmacists? | nurses? | clinicians? | gp | pcp
  surgeon | \w+ologist | psychiatrist | pediatrician | specialist | (care | clinical | medical) team
  practitioner | midwife

# Generic names end in a stem that marks their class.
medicine_name: |
  (?!april | examine | determine | baseline | famine | caroline | madeline | magazine | nadine
    | abandone)[a-z]{2,}(pril | sartan | olol | ilol | alol | dipine | statin | formin | gliptin | gliflozin
    | glutide | patide | izide | uride | azole | tidine | cillin | mycin | micin | cycline | floxacin
    | oxetine | aline | opram | faxine | triptyline | azepam | azolam | apine | idone | odone | morphone
    | adol | profen | oxen | fenac | coxib | oxicam | thiazide | semide | actone | parin | xaban | gatran
    | grel | farin | thyroxine | isone | olone | asone | sonide | terol(?<!cholesterol) | tropium | lukast
    | pentin | gabalin | trigine | iracetam | amate | triptan | setron | dronate | osin | steride | afil
    | mab | tinib | ovir | ivir | trexate | purinol | oxin | arone | izine | adine | amine | pidem | propion
    | phenidate | orphine | furantoin | alexin | quine | pezil | dopa | zaprine | diol | piride | prazine)
  insulin | aspirin | tylenol | acetaminophen | paracetamol | advil | motrin | aleve | benadryl | claritin
  zyrtec | lithium | coumadin | eliquis | xarelto | plavix | lipitor | crestor | lasix | synthroid | zoloft
  prozac | lexapro | wellbutrin | xanax | ativan | valium | klonopin | ambien | adderall | ritalin | vyvanse
  percocet | vicodin | norco | oxycontin | morphine | fentanyl | codeine | methadone | suboxone | ozempic
  wegovy | mounjaro | trulicity | jardiance | januvia | farxiga | lantus | humalog | novolog | glargine
  humira | truvada | biktarvy | descovy | keppra | seroquel | abilify | lyrica | cymbalta | flonase | advair
  symbicort | ventolin | prilosec | nexium | pepcid | bactrim | augmentin | keflex | cipro | zofran | imodium
  melatonin | nitroglycerin | nitro | entresto | diltiazem | verapamil | clonidine | hydralazine | colchicine
  buspirone | hctz | sudafed | mucinex | lamictal | depakote | topamax | dilantin | tegretol | neurontin
  effexor | celexa | paxil | buspar | risperdal | latuda | concerta | lunesta | aricept | namenda | imitrex
  norvasc | toprol | lopressor | coreg | cozaar | diovan | zocor | brilinta | pradaxa | lovenox | levemir
  tresiba | basaglar | victoza | rybelsus | zepbound | glucophage | singulair | spiriva | trelegy | proair
  allegra | protonix | miralax | colace | senna | tums | pepto | flomax | viagra | cialis | fosamax | enbrel
  dupixent | plaquenil | celebrex | flexeril | excedrin | nyquil | dayquil | robitussin | flagyl | macrobid
  valtrex | tamiflu | paxlovid | z pa?c?k | accutane | tamoxifen | estrogen | testosterone | phenytoin
  valproate | tacrolimus | nifedipine | chlorthalidone | ezetimibe | naltrexone | baclofen | tizanidine
  memantine | john's wort | fish oil
medicine: |
  <medicine_name> | medications? | medicines? | drugs? | pills? | tablets? | capsules? | doses? | dosage
  dosing | prescriptions? | inhalers? | puffs? | injections? | shots? | patch(es)? | drops | syrup | cream
  ointment | antibiotics? | painkillers? | steroids? | statins? | thinners? | antihistamines?
  antidepressants? | diuretics? | refills? | supplements? | laxatives? | antacids? | blockers? | relievers?
  softeners? | birth control | nsaids? | opioids? | inhibitors? | decongestants? | suppositor\w+ | vitamins?
  \d*mg | milligrams? | units | mcg | \d*ml
