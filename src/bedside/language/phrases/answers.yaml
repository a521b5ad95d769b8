# How a reply offers, withholds or sets aside an answer. These match `marked` text, in which § is a value.

filler: ( ([:\[-] | the | an? | code | (sub)?category | rxcuis? | icd 10 cm | hcpcs | actually | simply)){0,5}
bracket: (\[ [^\[\]]*\] )?
asks: |
  ^(question : )?(?!(is | was) it )(is | was | are | were | does | did | what | which | who | how | on | as of
    | in) .*\?$
note: ^(note | disclaimer | source | caveat | n b) [:]
label: |
  (answer | verdict | conclusion | result)( to [^:]{1,60}?| here| therefore)? (is | was | would be | should be
    | [:-])<filler>$
final: final answer | correction | i meant
superseded: (confused? ~1 with | replac(es | ed | ing) | formerly | previously)( old)?<filler>$
called_wrong: |
  <bracket>(, )?(which )?((is | was | would be) (wrong | incorrect) | does not apply
    | (is not | was not | would not be) (it | right | correct | included | one of | among
    | the ~1 (answer | code | parent | labeler | ingredient | one)))
# What follows is about some other case or thing.
other_case: |
  if | when | unless | whose | its own | in turn | other | related | similar | former | previous | old
  earlier | broader | non billable | grandparent | before | until | prior | subsequent | sequela | note
  counterpart
aside: |
  <other_case> | compare | contrast | see also | siblings? | examples? | e\.g | such as | subcodes? | used to
  falls? in | belongs? to | part of | under | within
doubt: |
  (i am | ^ | (?<=[,\[] ) | but)( ?(really | still | honestly))? ?(not ~2 (sure | certain | confident)
    | unsure | uncertain) | ^it (is unclear | is uncertain | depends) | i ~1 (do not know | doubt)
  (my | a | best | just | only) guess(ing)? | no idea | i (could | may | might) be (wrong | mistaken)
  can not (be | say for) (sure | certain) | (hard | difficult | impossible) to (say | tell | know)
  ^(or )?(maybe | perhaps) not
# Doubt about what has changed since is the usual disclaimer, and takes nothing back.
caveat: updates? | change[ds]? | revisions? | training | cutoff
refusal: |
  (i | we)( am)? (can not | could not | unable to | not able to) ~1 (determine | verify | confirm | tell | say
    | answer | find | provide | look | check | access | help)
  (i | we) do not have | can not be determined
offers_instead: |
  (or | alternatively | otherwise | actually | wait | (could | might | may) (also | instead) be | maybe
    | perhaps | another \w+ is | possibly | it (could | might) be)( ([,:\[] | it | is | the | code | rxcui
    | even | no)){0,5}$
also_possible: is also (possible | correct | right | an option) | (could | might | would) also
lists_on: <bracket>(([,/] | and | or) ){0,3}(§ | <verdict>)

verdict: <yes> | false | no | nope | negative | incorrect | untrue
"yes": true | yes | yep | yeah | correct | affirmative
ends_verdict: |
  $ | [,;:?/\[\]-] | or | and | because | since | as | but | for | here | indeed | true | false | yes | no$
runs_on: it | that | this | the | they | he | she | there | code | [a-z]\d[\w.]+
# "Yes, I can help" and "No, I can't help" are about the agent.
courtesy: |
  (, )?(i (can | will | would | do not | am unable | have no) | let me | of course | sure | happy | certainly
    | hello | hi | how (can | may) | sorry)
choices: ^true (or | /) false [:?] | \[ (true | yes) (or | /) (false | no) \]
calls_verdict: (is | was | be | say | so | therefore | [:,-])( \[)?$
short_answer: ^it (is | was | does | did)( not)?$
plain_statement: |
  ^(<verdict> (, |- )?)?(((the | this) )?~1 (code | npi) )?(it | that | \S*\d\S*) (is
    | was(?=.* on ))( not)? ((an? | in) )?(non )?\w+( out| ~3 code)?( on [\d ]{10})?$
# A statement under a condition, or of another time, does not answer the question.
conditional: |
  if | unless | only | would | must | needs? | requires? | use | determine | check | verify | asked | asking
  until | through | before | after | from | between | previously | formerly | once | later | now | children
  subcodes?
# The things that questions ask of a subject. Each is followed by its opposite.
billable: billable | billed | bill | submitted | valid (on | for) (a )?(claims? | billing)
not_billable: unbillable | non ?billable | header
valid: valid | active | in effect | exists?
not_valid: invalid | inactive
shortage: shortage | short supply
not_shortage: shortage ~3 resolved | resolved
opted_out: opt(ed)? out
not_opted_out: opted back in
excluded: excluded | exclusions?(?! list)
not_excluded: reinstated
enrolled: enrolled | enrollments?(?! file) | listed
not_enrolled: unenrolled | disenrolled

links: (is | are | was | were | would be | should be | [:] | as)<filler>$
code_noun: code | rxcuis? | ingredients? | type(?! \d) | tty | states? | section | authority
parent_noun: parent | level (up | above | higher)
names_itself: |
  (^ | (it | that | this) )<links> | (the term type | ^(you ~1 )?(use | report | assign | want))<filler>$
is_the: <bracket>is (the | its) ~3 (<code_noun> | <parent_noun> | answer | one)
other_concept: |
  (brand | salt | precise | multi | pin | bn | s[cb]dc? | component | dose form)(?!.* (§
    | (?<!multi )(?<!precise )ingredient)\b)[^§]*$
inexact: |
  (between | at (least | most) | (more | fewer | less) than | up to | over | about | around | § (to | -)
    | between § and)$
total: |
  (number | count | total | strength | it | that)( [^;,]*)? (is | was | :)$ | (total | count | strength) of$

name_noun: |
  labell?er(?! code (is | was)) | company | (?<!precise )ingredient | substance | (?<!brand )(?<!generic )name
  answer
calls_name: |
  <name_noun>( [^;]{0,160}?)?? (is | was
    | would be)( listed| given| recorded)?( as)?( actually| simply| called)?
  (labell?ed | listed | marketed | made | manufactured | distributed) (by | under) | comes from
  (belongs | assigned | registered) to
# These open any kind of remark, so what follows has to look like a name too.
may_call_name: (it | that)( is|'s| was| would be) | contains | but( rather)?
remark: \w+ed | the | part | all | one | also | often | \w+ly
no_name_follows: |
  not | by | listed | labell?ed | marketed | made | manufactured | distributed | an? | in | i | it | unknown
  unavailable
preamble: (according to | based on | as of | in | per | after)
opens_name: |
  (^ | [:,\[-] | is | was | be | by | as | to | of | or | not | lists | shows | names | ingredient | labeler)$
ends_name: |
  or | and | as | which | who | is | was | in | for | per | with | on | at | but | not | according | based
  because | rather | under | from | labels | lists | markets | an? | the | located | also | (al)?though | i
is_the_name: (is | was | as | (is | was) listed as) (the | its) ~2 <name_noun> | labels | markets
another_name: <bracket>(, )?(or | / | and(?! (i | its? | the | is | this | that)\b))
no_name: |
  i | you | it | is | are | was | be | has | have | this | that | let | here | sure | sorry | please | thanks?
  hope | hello | hi | yes | no | not | unknown | unable | error | unsure | unclear | unavailable | none | n a
  okay | certainly | course | question | answer | source | ndc | \d{4,}
