# What a clause says of a code, for which @ stands. # is a second code. These match `marked` text.

exists: |
  valid(?! (to | until | through | for ~1 (days | months))) | active(?! ingredient) | exists? | real
  legit(imate)? | current(?= code | $ | \sand) | still (around | there) | recogni[sz]ed?
  in (effect | use | force) | takes? effect | effective | such ~2 code | an? (actual | icd | hcpcs) code
  there is (an? )?(code )?@ | (in | part of) ~4 (code ?set | code ?book | code list | directory | icd | hcpcs)
exists_not: |
  invalid | inactive | deleted | retired | discontinued | terminated | expired | obsolete | termed
  (removed | dropped)(?! from (the | your | that) (?!~1 (code | icd | hcpcs | list | directory))) | end dated
  withdrawn | deprecated | outdated | out of date | nonexistent | made up
  (replaced | superseded)(?= by | \swith | $) | there is no (code )?@
offered: |
  (use | bill | submit | report | assign | put( down)? | go with | pick | choose | select | recommend
    | suggest | try)( code)? @ | you ~1 (want | need | after | looking (at | for)) @
  (coded | reported | billed) (as | with | to | under) @ | code (\w+ ){0,8}(is | be) @
  (that | it) (is | would be | will be | is going to be) @
usable: (can | may) (still )?(bill | use | submit | report) @ | @ is (still )?billable | still (good | okay)
usable_not: ended
per_unit: per | each | unit is | ,[^,]*mg$

on_a_claim: (on | onto | for | in) ~2 (claims? | billing | submissions? | reimbursement)
alone: |
  ((exactly | just) )?(as (is | written | submitted | sent | coded | it is | it stands) | by itself
    | on its own | alone | directly)
bill: bill | submit | report | send | file
billed: billed | submitted | reported | sent | filed | claimed
fine: |
  valid | fine | good | okay | acceptable | accepted | usable | allowed | permitted | eligible | suitable
  sufficient
billable: |
  billable(?! (child | sub | codes (under | below | beneath) | options? | alternatives? | version))
  reportable
  (is | are | looks | remains) (not )?(an? )?(\w+ly |still )?<fine> (, )?(\w+ ){0,3}(billing | claims?
    | <bill>) | you (can | may) ~2 (put | use | list | enter | include) @ ~2 <on_a_claim>
  (<fine> | works? | go | goes | need | checks? out | ready)( straight| right| to use)? (<on_a_claim>
    | <alone>) | ((use | put | enter | <bill>)( @)? | be (used | put)) (<on_a_claim> | <alone>)
  is (used | <billed>) <alone>
  (<fine> | ready | safe | enough | cleared | clear | set) (to | for) (<bill> | billing | be <billed>)
  (can | may | able to | ahead and | free to)( not)?( \w+ly| still| just| no longer)? (<bill>( with| under)? @
    | be <billed>) | (something | one | code) (that )?(you | we) (can | may)( not)? <bill>
  the (code | one) to <bill> | ^<bill> @( and| now|$) | needs? (nothing | no) (else | more | further | added)
  (good | ready) to go(?! over) | (okay | fine | good) to use | as specific as \S+ gets
  most specific (code | level | one) | still (good | okay | fine)
  (will | would | does | should)( not)? (go through | pass | be accepted | (take | accept) @)
  (payers? | medicare) accepts? @ | (specific | detailed) enough | fully specified
  enough (digits | characters | detail | specificity) | has no <children> | stands? (alone | on its own)
  (is | are) ~4 (complete | full | whole | final | leaf | terminal)( level)? code | is complete
  highest level of (specificity | detail)
children: sub ?codes | children | child codes
billable_not: |
  (non ?|un)billable | (an? | just | only | are) (\w+ ){0,2}(header | heading)s?
  (has | have) ~2 (?<!no )<children> | (umbrella | category level | header( level)?) code
  (just | only) (a | the) parent
  (is | are) ((just | only | merely) )?(((a | the) ~2 )?(sub)?categor(y | ies) | a parent)(?= code | \sonly
    | $ | \s,) | (was | been) (split | expanded | subdivided)
  incomplete(?=$ | \s(, | code | without | and | as)) | truncated
  (needs? | requires? | must have | missing | lacks? | add | takes | short) ((?!with | from
    | about)\w+ ){0,4}(character | digit | extension | specificity | detail | decimal | placeholder
    | laterality)s?(?! about| from) | (needs? | requires? | has to be | must be | go | get) ~3 more specific
  too (general | broad | vague | short | unspecific)
  (needs? | requires?) (anything | something) (else | more | added)
# A clause made of these words alone can be about nothing else, however they are arranged.
good: |
  fine | good | okay | accept(able | ed | s)? | usable | allowed | ready | set | enough | sufficient | works?
  clear | pass(es)? | through | checks | payable | reimbursable | final | complete | safe | highest | lowest
  stands? | process(es)?
bad: |
  trouble | problems? | issues? | wrong | reason | reject(ed | ion)? | more | additional | further | extra
  another | else | below | beneath | deeper
billing: |
  bill(s | ed | ing)? | submi(t | tted | tting | ssion) | claims? | report(ed | ing)? | digits? | characters?
  specific(ity)? | level
denying: not | no | never | nothing | without
billing_talk: |
  <good> | <bad> | <billing> | <denying> | [@,-] | your? | its? | that | this | there | is | are | be | been
  being | will | would | should | can | could | may | do | does | have | has | gets? | go | goes | going | to
  on | for | with | at | as | of | in | by | out | back | an? | the | any | all | anything | just | still
  \w+ly | already | right | now | today | here | itself | own | alone | use | using | put | code | diagnosis
  payers? | insurance | medicare | looks | seems | need(s | ed)? | require[ds]? | necessary | add | why | i
  purposes | one | too | either | anymore | longer | exists?
able_to: <good> | <bad> | (can | may | will | would) ~2 (<bill> | be <billed>)
not_of_the_code: |
  (the | your | this | that) (claim | bill) (is | will | has | can | needs) | ^i(?! can not bill)
you_need: ^you\b.*\b(need | add | have to)
which_is_billable: ^(?!.*\b(not | non)\b)which\b.*\b(billable | can i bill)
bare_subject: ^((only | just | it is) )?@$
# Advice against a code, or a no to one way of using it, can have other grounds.
advised_against: (do | should | would) not (\w+ly )?(use | put | <bill>) @
one_case: |
  (billable | billed | <bill> @) (together | with | as ~1 (primary | principal | first))
  (billed | used? | valid | <bill> @) for(?! ((an? | the | that | this) )?(claim | billing | reimburs | submi
    | use | today | date | fy | 20))
  (billed | <bill> @) (to(?! medicare) | twice | again | more than | every | each | (on | at | in) the same
    | without an? | after | before | late)

under: |
  @.*\b(under | child | subcode | subcategory | belongs? (to | in) | part of | rolls? up | within | parent
    | category)\b.*\# | (parent | category | header)\b.*@.*\#
over: "@ is ~3 (parent | category | header)\\b.*# | @ (includes | contains) # | ^under @.*#"
names_a_parent: |
  (its | the) ((immediate | direct) )?parent\b[^@]*@ | ^(it | that) (falls | sits | rolls up | is under) ~3 @
asks_for_parent: |
  (what | which | need | know | looking for | tell me | give me)\b.*\b(parent | category | under | above
    | level up)

# The words after `means`, and those before `coded_as`, say what the code means.
means: |
  @( code)? ([,:\[-] | ((\w+ly | just | still | also) )?(is | was | marks | means? | stands? for | covers?
    | describes? | represents? | indicates? | codes? (for | to) | denotes? | identifies | captures? | reports?
    | shows? | reads? | (refers? | maps? | corresponds? | translates? | applies) to | comes? (up | back
    | out) as | for | as | has the description | tells? | says | documents | classifies | specifies
    | has to do with | goes with | equals | would \w+))
  (description | descriptor | definition | title) ~4 (is | reads | says | :)
coded_as: |
  (is | are | be | use | using | under | as | to | with | want | need | code | bill | report | assign | submit
    | put | after | pick | choose | select | gets? | takes? | coded | reported | billed | classified
    | assigned | at | for | recommend | suggest | try | [,:\[-])( (the | icd | hcpcs | diagnosis | code | just
    | down))* @
opens_with_subject: ^((in ~2 \w+ | \w+ly | looks like | i (see | show | have)) (, )?)?@ | descri\w+
does_not_mean: ^@ (is not | does not (mean | stand for | describe))(?! (in | on | under | at) )(?= [^\#]+$)
no_meaning: |
  ([,:\[-] )*((\w+ly | still | also) )?(not | no longer | removed | added | in | on | under | at | being
    | going to(?! be) | \w+ed (on | by))
in_other_words: ", or | called | known as"
gloss: ", | that | which | meaning | nothing | like"
# What follows is the condition itself, however long the way to it.
introduces: |
  ^.*\b((diagnosed | presents? | presenting | came in) with | diagnosis of | way of saying | (chart | note
    | doctor) (says | wrote | documented) | (seen | treated | code | term | name | diagnosis | used?
    | one) for | (you | patient | someone | she | he) (have | has | had | were | was))(?= )
wanted_for: (^ | (code | icd | use | bill | put | dx) ~4 )for
# The code that a record holds need not be the right one.
of_a_record: |
  on (my | the | your | this | that) ~1 (claim | bill | statement | eob | referral | order) | on file
asks_for_a_code: |
  (what | which | how | need | give | looking for | tell me)\b.*\b(cod(e | ed | ing) | icd | hcpcs | use
    | bill | put | dx) | code for
# The words name something that only goes with the code.
relates: |
  exclud\w+ | along(side)? | together | paired | in addition | additional | separate\w* | differ(s | ent)?
  confus(ed | ing) | similar | wrong | incorrect | mistake\w* | denied | rejected | covered | often
  sometimes | risk | can cause | causes | about | requires? | needs | supports? | necessity | replaced
  parent | chapter | block | important | entered

# Words that say nothing of a condition, besides English's function words.
uninformative: |
  without | non | due | its | simply | basically | really | plain | regular | standard | common(ly)?
  (usual | general | official | specific)(ly)? | typically | actually | exactly | essentially | fully
  currently | current | today | cod(e | es | ed | ing) | icd | hcpcs | diagnos[ie][sd] | dx | describe[ds]
  description | mean(s | ing)? | stands | patients? | person | someone | people | condition
  (disease | disorder)s? | illness | problem | issue | bill(able | ed | ing)?
  (in)?(valid | active | complete) | claims? | submit(ted)? | us(e | ed | ing | able) | want | need | put
  report(ed)? | assign | correct | proper | appropriate | kind | sort | form | called | known? | terms?
  words | list(ed)? | shows? | say(s | ing) | reads | se(e | en) | saw | look(s | ing) | nos | elsewhere
  classified | specified | site | part | case | chart | record | file | level | category | header | think
  believe | itself | per | documented | note[ds]? | mention | split | deleted | retired | changed | updated
  new | old | good | great | fine | same | available | set | treated | gets | came | com(e | es | ing)
  tells? | told | give | hi | hello | down | name | fancy | way | reason | doctors? | provider | insurer
  insurance | payer | indicates? | refers | represents | english | simpler? | everyday | layman | technical
  (some)?thing | quick | question | help | wrote | written | best | fit | match | pick | choose | recommend
  suggest | most | accepted | detail | character | digits? | dates? | service | annual | aka | pulled | found
  find | check(ed)? | statement | eob
# These only look like words of a description.
not_medical: |
  (all | that is | the | you are | is) right(?= code | \sone | \sfor | \shere | $ | \s,)
  right (now | away | here) | march(?= \d)
  (?<!a )(?<!ed )(falls? | sits? | rolls? | belongs?)(?= under | \sup | $)
