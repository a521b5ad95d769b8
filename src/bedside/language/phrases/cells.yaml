# The wording of benefit tables, formularies and opening hours. These match `marked` text: see ../clauses.py.

# Each of these is one term, however it is put.
no_charge: |
  (no | without (any )?) ?(out of pocket )?(charge | costs? | expenses? | fee | co ?pay(ment)?)
  nothing to pay | not be charged(?=$| [,;]| for\b)
  (?<!feel )(?<!toll )free(?! to (?!you\b))( of charge)? | fully covered | covered in full | ^nothing$
  (pay | costs? | owe) (you )?nothing | not ((have | need) to )?(pay | cost | owe | be charged) (you )?(anything | a (thing | cent | penny))
not_covered: |
  (not (be | an?) covered | not (currently )?cover(ed)? | (no | not (offer | provide | include | have)( any)?)( out of network)? coverage
    | no out of network benefits
    | non ?covered | not included(?= in ~3 (plan | benefits | coverage))
    | not an? benefit | exclude[ds])(?! (until | unless | without | in full | at § | out of)\b)
closed: |
  (?<!currently )(closed | not open | not operate)(?! (for | until | at | from | after | (right )?now)\b)
  (no | not (have | offer | keep)( any)?)(?= § hours)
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
  an? | the | is | are | be | of | to | from | at | for | per | on | with | until | through | between | by | it
  its | this | that | there | i | my | we | our | you | your | do | does | can | will | would | has | have
denial: no | not | never | without
# What is said of one thing ends here.
parts: '[,;?/] | \[(?= [^\]]*§) | and | but | or | while | whereas | versus | vs | compared'

# These stand after a term, or before it.
denied_word: ((?!(and | but) )\w+ ){0,2}((is | are | was | does | do | will) (not | no longer) | [:-] no$)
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
of_a_year: (years? | individual)$
paid_yearly: <deductible> | <maximum> | limit | annual | yearly | <asks_plans_share>
# "Tier 3 of 5" and "5 tiers" count the ranks.
out_of_ranks: (tier | level) § (out )?of$
ranks: tiers | levels | floors | tier (formulary | plan | list)
affirmed: (?<!what )(is | are | plan | we | does)$
# Who pays the figure that follows.
plans_verb: pays | covers? | covered | <paid_back> | contributes? | picks? up | takes? care of
paid_back: reimburs(e | es | ed) | refund(s | ed)?
pays: (pay | owe | (?!covered)<plans_verb>)( (you | only | just | up to | an? | the | <maximum> of | other | remaining))*$
covers_at: (covers? | covered) ~3 at$
member: you | i | members? | patients? | (?<=for )\w+ to
no_subject: ((<verbs> | <adverb> | so | please | expect | to | there) ?)*
paid_for_you: back | (is )?(covered | reimbursed)( by .*)?$ | towards? (?!~4 (<deductible> | <maximum>))\w+
asks_plans_share: (plan | insurance | insurer) (will )?pays? | allowance | reimburs\w+ | ^(how much | what) (does | will) (?!i\b).* cover
out_of_pocket: out of pocket
asks_of_cover: cover(s | ed | age)?
# A question or a cell with these words may be answered with a bound.
speaks_of_bounds: |
  how many | limit | max(imum)? | min(imum)? | allowance | at least | most | than | up to | over | under
  about | around

# A figure belongs to one of these, and answers only a question about that one.
copay: co ?pay(ment)?s?
cost_share: <copay> | co ?insurance
deductible: deductibles?
premium: premiums?
maximum: max(imum)? | out of pocket limit | allowance | cap(ped)?
qualifier_then_cost: |
  ((annual | yearly | monthly | lifetime | individual | family | out of pocket) ){0,2}(<cost_share> | <deductible>
    | <premium> | <maximum>)

asks_a_count: how (many | long | often | old)
asks_how_often: how often
asks_a_length: how (long | old | often | soon) | age | wait | supply | period | duration
asks_if_covered: (^ | ,) ?(is | are | does | do | will) .*cover(ed)?
asks_when_open: ^(?!.*(closed | lunch | break)).*(open(s | ing)? | hours)
asks_where: where | address
asks_an_alternative: alternatives? | instead | substitutes? | try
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
  (network | retail) pharmac(y | ies) | list | <maximum> | calendar | business | operation | schedule | staff
  flat | fixed | set | standard | regular | normal | usual | current | exact | final | short | full | low
  small | simple | remaining(?= §) | (?<=the )remaining$ | estimated | applicable | eligible | due | responsible | classified | billed
  good | great | happy | news | summary | reference | bottom line | thing | convenience
  ((record | system | table | document)s? )?(?<!no )(show | indicat | say | list)(e?s? | e?d | ing)
  (pay | owe | cover | includ | offer | provid | look | expect | leav | see | fill | visit | limit | allow
    | stay | start | end | work | go | mean | think | believe | find | appl(y | ie) | charg | operat
    | stop | meet | spend | help | open | clos)(e?s? | e?d | ing)
# After a drug's name, these still name the drug.
form: (tablet | pill | capsule | pen | injection | inhaler)s?
may_be_the_answer: (<cost_share> | costs? | prices? | amounts? | totals? | figures? | visits? | answer | hours)$
corrects: sorry | actually | wait | correction | mistake | misspoke | apolog\w+

# What a reply goes on to say, once it has answered.
new_statement: |
  which | where | so | meaning | leaving | than | versus | vs | compared | (al)?though | because | whether | <landmark>
  (and | but | or | [,;-])(?= (if | <pronoun> | <thing> <verbs>)\b)
takes_back: |
  (?!wait)<corrects> | (^ | [,-] | no | oh | but) ?wait [,:-] | scratch | disregard | i meant? | wrong | incorrect | outdated
  oops | real | actual | correct | updated | revised | changed | moved | raised | increased | (went | gone) up | (is | are) now
landmark: across from | next (door )?to | opposite | near | just past
compares: ^(<landmark> | where | than | versus | vs | compared) | by comparison | without (insurance | coverage)
adds_to_it: |
  plus | on top | in addition | (also | then( you)?( will)?) (pay | owe | be charged) | (additional | extra | also an?)$
a_copay: § <copay> | <copay> (of | is | :) §
the_answer_is: it | (the | your) (<cost_share> | cost | price | amount)(?! <noun> <verbs>\b)
of_hours: opens? | reopens? | clos(e | es | ed | ing) | shuts? | hours | until | <corrects>
a_thing: (?<!according to )(§ | an? | the | your | our | its | their | for | with | without | in | on | at | about | try) <nouns>
opening_subject: ((and | but | or | so | (al)?though | [,;-]) )*<thing>( <adverb>)*(?= (<verbs> | may | could | tends?)\b)
so_many: § (?!<cost_share>)(<period> | <occasion>)
# These words bring in nothing new.
still_the_answer: |
  and | but | or | however | could | may | might | maybe | perhaps | possibly | probably | sometimes | again | others?
  morning | afternoon | evening | reopens? | number | phone | call | address | located | new | some | another | case | situation
  fact | second | look | source | record | system | table | document | bill | entrance | front desk | reception
  main | direct | best | (?<!nurse )line | street | physical | contact | telephone | department | facility | building | site
  center | team | assistance | information | directions

# So many in so long.
per_period: |
  (per | each | every | / | (for | in | within)( (an? | each | every | any | your))? | an?)( (other | §))?( (calendar
    | plan | benefit | rolling))? (day | week | month | year | lifetime)s?
  daily | weekly | monthly | yearly | annually
recurs: each | every | \w+ly
not_once: § | resets? | renews?
counted: (?!<per_period>)<noun>( (?!<per_period>)<noun>){0,3}
counts_nothing: mg | mcg | (you | your | the | it | we | they)
measure: <period> | <form> | box(es)? | bottles? | packs? | vials? | doses? | units?
at_most: up | limit(ed)? | max(imum)? | covered | supply | ql
loose_count: (at least | (?<!no )more than | over | about | around | roughly | § (or | to | -) | once or)$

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
opens_with_any_case: (for | in | during) <thing>(?= ,)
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
offers: tak(e | es | ing) | accept(s | ed | ing)? | welcom(e | es | ing) | allow(s | ed)? | offer(s | ed)? | available
# So may it use these, in which § is the thing.
needed: (have | has) to ~3 § | § (does (not )?)?appl(y | ies) | by § only | only by § | ^~2 (is | are) § only
offered: eligible for § | can (not )?(just )?§
needs_one: (need | require)s? (one | it | §)(?! (?!for | on | with | at | to | from | first)\w)
but_not: but( [^ ]+){0,4}$
only: only
optional: § (is | are) (not )?optional
there_is_none: no | not | any | in | plan | unfortunately
short_answer: |
  ((it | they | you | we)( sure)? (is | are | do | does | can | will)( not)? | not at all | no need
    | (unfortunately | sadly | i am afraid | absolutely | definitely)( ,)? not)(?=$| [,-]| yes| yeah)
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
