# The wording of benefit tables, formularies and opening hours. These match `marked` text: see ../clauses.py.

# Each of these is one term, however it is put.
no_charge: |
  (no | without (any )?) ?(charge | cost | fee | co ?pay(ment)?)
  (?<!feel )(?<!toll )free(?! to (?!you\b))( of charge)? | fully covered | covered in full | ^nothing$
  (pay | costs? | owe) (you )?nothing | not (pay | cost | owe) (you )?anything
not_covered: |
  (not (be | an?) covered | not (currently )?cover(ed)? | no coverage | non ?covered
    | excluded)(?! (until | unless | without | in full | at § | out of)\b)
closed: (?<!currently )(closed | not open)(?! (for | until | at | from | after | (right )?now)\b)
# It stands before a time at which the doors close.
closing: (clos(e | es | ed | ing) | shuts?)( (time | is | on | § | at | by | from | between | :))*$
# These stand before the end of a range of hours, and after its start.
ends_hours: (§( (to | through | -))? | until | between § and)$ | <closing>
starts_hours: ((to | through | until | -) )?§
opening: (opens? | opening)( (time | is | at | from | :))*$
asks_an_opening: ^(?!.*clos).*(does | do | will) .*open | opening time
asks_a_closing: ^(?!.*open).*(close | closing)
unlimited: unlimited | no limit
deductible_name: ((the | your | a | any | annual | yearly | plan | plan's | §) ){0,3}deductible
before_deductible: |
  (no | before( (you )?meet(ing)?)? | without( meeting)? | not subject to
    | not (have | need) to meet) <deductible_name>
  deductible (is )?(waived | does not apply)
after_deductible: |
  (after | once | subject to | plus)( you( have)?)?( (meet(ing)? | met | reach(ed | ing)?
    | pa(y | id | ying) | satisf\w+ | hit))? <deductible_name>
  deductible (applies | (is | has been) met) | deductible(?=( (first | §))?( ,)?( and)? then)

# Words that add nothing to a cell.
filler: |
  an? | the | is | are | be | of | to | from | at | for | per | on | with | until | through | between | it
  its | this | that | there | i | my | we | our | you | your | do | does | can | will | would | has | have
denial: no | not | never | without
# What is said of one thing ends here.
parts: '[,;?/] | \[(?= [^\]]*§) | and | but | or | while | whereas | versus | vs | compared'

# These stand after a term, or before it.
denied_word: (\w+ ){0,2}((is | are | was | does | do | will) (not | no longer) | [:-] no$)
denied_figure: (is | are | was) not
denied_by_without: without( \w+){0,3}$
open_ended: |
  (or | and) (more | less | so | up | higher | lower) | at (least | most) | off | thousand | million
  plus (?!<deductible_name>)[^ ]+ | only (for | if | when)
bounded: |
  (at (least | most) | (more | fewer | less) than | up to | over | under | about | around | roughly
    | (above | below)( \w+)? | (start | begin)\w* (at | from) | as (low | little | high | much) as)$
offers_a_sum: (and | or | but | is)$
period: (minute | hour | day | night | week | month | year | lifetime)s?
rate: |
  (<noun> ){0,3}?((per | (for )?(each | every) | /) (§ )?(<noun> )?<noun>
    | an? (<period> | pill | tablet | dose))
occasion: |
  (visit | appointment | session | consult(ation)? | encounter | admission | stay | trip | time | (re)?fill
    | prescription | supply | person | member)s?
paid_monthly: premiums? | retail | mail | drugs? | tier | pharmacy | ^(?!.* (visits? | plan)\b).*co ?pay
of_a_month: (month | § days)$
of_a_year: (year | individual)$
paid_yearly: <deductible> | <maximum> | limit | allowance | annual | yearly
# "Tier 3 of 5" and "5 tiers" count the ranks.
out_of_ranks: (tier | level) § (out )?of$
ranks: tiers | levels | floors
affirmed: (?<!what )(is | are | plan | we | does)$
plan_pays: (plan | we | insurance | insurer) (will )?(pays? | covers?)
plan_pays_it: <plan_pays>$
plans_share: <plan_pays> | covered at
# A question or a cell with these words may be answered with a bound.
speaks_of_bounds: |
  how many | limit | max(imum)? | min(imum)? | allowance | at (least | most) | than | up to | over | under
  about | around

# A figure belongs to one of these, and answers only a question about that one.
cost_share: co ?pay(ment)?s? | co ?insurance
deductible: deductibles?
premium: premiums?
maximum: max(imum)? | out of pocket limit
qualifier_then_cost: |
  ((annual | yearly | monthly | individual | family | out of pocket) ){0,2}(<cost_share> | <deductible>
    | <premium> | <maximum>)

asks_a_count: how (many | long | often | old)
asks_a_length: how (long | old | often | soon) | age | wait | supply | period | duration
asks_if_covered: (^ | ,) ?(is | are | does | do | will) .*cover(ed)?
asks_when_open: ^(?!.*(closed | lunch | break)).*(open(s | ing)? | hours)
asks_a_rank: tier | level | floor
asks_a_share: co ?insurance | percent(age)?
asks_a_sum: co ?pay(ment)?s? | deductibles? | premiums? | costs? | prices? | fees? | pay | dollars | out of pocket

# Whatever was asked, the answer may be said of one of these.
any_subject: |
  <cost_share> | costs? | prices? | amounts? | share | charges? | fees? | rates? | totals? | answer | pay
  responsibility | benefits? | care | appointments? | drugs? | medications? | prescriptions? | supply | office
  figures? | it | that | this
# These fit any row, so they do not say what a figure is about.
general: |
  (?!no show)<grammar> | <verbs> | <needs> | <offers> | <any_subject> | <occasion> | <period>
  § (mg | mcg | ml | <form>) | (?!family | elderly | monthly fee)\w+ly
  (plan | polic(y | ie) | member | patient | provider | doctor | physician | service | treatment | medicine
    | product | clinic | location | door | hour | tier | level | limit | detail | option | question)(s | 's)?
  insurance | coverage | network | pocket | sharing | portion | payment | formulary | category | status | name
  (network | retail) pharmac(y | ies) | list | maximum | calendar | business | operation | schedule | staff
  flat | fixed | set | standard | regular | normal | usual | current | exact | final | short | full | low
  small | simple | remaining(?= §) | estimated | applicable | eligible | due | responsible | classified | billed
  good | great | happy | news | summary | reference | bottom line | thing | convenience
  ((record | system | table | document)s? )?(?<!no )(show | indicat | say | list)(e?s? | e?d | ing)
  (pay | owe | cover | includ | offer | provid | look | expect | leav | see | fill | visit | limit | allow
    | stay | start | end | work | go | mean | think | believe | find | appl(y | ie) | charg | operat
    | stop | meet | spend | help | open | clos)(e?s? | e?d | ing)
# After a drug's name, these still name the drug.
form: (tablet | pill | capsule | pen | injection | inhaler)s?
may_be_the_answer: (<cost_share> | costs? | prices? | amounts? | totals? | figures? | visits? | answer | hours)$
corrects: sorry | actually | wait | correction | mistake | misspoke | apolog\w+

# The shape of a clause, as far as the small words show it.
pronoun: i | you | we | it | they | there | (that | this)( one)?(?= <verbs>\b|$) | which
pronoun_last: <pronoun>( <adverb>)*$
determiner: an? | the | your | our | my | its | their | this | that | these | those | any | each | every | all
article_last: an?$
preposition: for | of | at | in | on | to | with | under | from | by | through | via | per
adverb: also | just | only | still | always | now | then | both | not | currently | actually | really | usually
verbs: |
  is | are | was | were | be | been | has | have | will | would | can | do | does | must | costs? | runs? | comes?
  falls? | opens? | closes? | requires? | needs? | [:-]
grammar: |
  <determiner> | <preposition> | <adverb> | i | am | you | we | it | they | there | us | me | them | one | no
  yes | so | as | if | when | once | after | before | until | between | up | out | about | around | like | than
  here | get | got | okay | well | sure | right | yeah | yep | oh | please | what | how | which | who | without
  too | sorry | because | since | unless | though | although | instead | plus | over | more | either | today
  first | any(thing | time)
noun: no show | (?!(<grammar> | <verbs>)(?![^ ]))[\w'§]+
nouns: <noun>( <noun>){0,5}
thing: (<determiner> ){0,2}<nouns>
subject: <thing>( <preposition> <thing>){0,4}( <adverb>)*$
whose: (for | of) <thing>
goes_on: ((<verbs> | <preposition> | <adverb>) ?)*
opens_with_its_case: for <thing>(?= ,)
purpose: (?<!responsible )for <thing> | ^to <noun>$
closed_when: <purpose> | on <thing>
# What follows is not said to be so.
supposed: |
  (if | whether | suppose | imagine | assuming | let us say | you (said | mentioned))( that)? (<pronoun>
    | <thing>)( (?!(<pronoun> | your | the)\b)[^ ]+){0,5}$
  for (example | instance) | such as
of_most: |
  (many | most | some | other)( <noun>){0,2} <of_a_kind> | <of_a_kind> (that | which)
of_a_kind: plans | drugs | medications | services | clinics | insurers
as_a_rule: typical(ly)? | usually | generally | often | commonly | average
# A word in one of these places is what the row has beside it, and not what it is.
beside_it: (about | try | instead of | switch to)( (an? | the))?$
of_the_kind: ^(an? (<nouns> )?§ (<nouns> )?is | (<nouns> )?§ (<nouns> )?are)(?!.* <needs>)
so_far: (used | paid | spent | met | had)$

# Asked whether something is needed, or is offered, a reply may use any verb of the same list.
needs: need(s | ed)? | require(s | d | ments?)? | subject | necessary | must | mandatory
offers: takes? | accept(s | ed | ing)? | welcomes? | allow(s | ed)? | offer(s | ed)? | available
field_value: (\w+ )?(\? )?[:-] (yes | no | y | n | none | true | false | (not )?(<needs> | <offers>))(?! \w)
field_denied: no | n | none | false | not
field_with_verdict: (?!.*(answer | verdict | result)\b)(\w+ ){1,3}:(?= (yes | no | true | false)$)
with_none: with no$
is_possible: can | may | covered | available | allowed

# What follows is a row of which the sentence does not hold.
excepts: (except | excluding | other than | apart from)( (on | for | the))*$
# A yes or a no that this follows was only a courtesy.
puts_off: (let me | i will) ~6 (check | look | find out)

# A refusal with one of these is about the answer.
of_the_answer: <cost_share> | costs? | prices? | amounts? | figures? | plans? | benefits? | coverage | it | that | this

# What follows is about some other case.
out_of_network: (out of | non | not in | outside( of)?( (the | your))?) network
in_network: (?<!not )in network(?! (and | or) out)
by_mail: mail(?! (you | it | an? | the)\b) | home delivery
at_retail: retail
another_time: was (tier )?§ | ^what was | used to | (last | next) year | previously | formerly
condition: if | unless | otherwise
