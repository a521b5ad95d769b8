# The wording of benefit tables, formularies and opening hours. These match `marked` text: see ../clauses.py.

# Each of these is one term, however it is put.
no_charge: |
  (no | without (any )?) ?(charge | cost | fee | co ?pay(ment)?)(?! (for | if) (cancel\w* | miss\w*))
  (?<!feel )(?<!toll )free(?! to)( of charge)? | fully covered | covered in full | ^nothing$
  (pay | costs? | owe) (you )?nothing | not (pay | cost | owe) (you )?anything
not_covered: |
  (not (be | an?) covered | not (currently )?cover(ed)? | no coverage | non ?covered
    | excluded)(?! (until | unless | without | in full | at § | out of)\b)
closed: (closed | not open)(?! (for | until | at | from | after)\b)
# It stands before a time at which the doors close.
closing: (clos(e | es | ing) | shuts? | closed (at | from | between))(?!.*open)
unlimited: unlimited | no limit
deductible_name: ((the | your | a | any | annual | yearly | plan | plan's | §) ){0,3}deductible
before_deductible: |
  (no | before( (you )?meet(ing)?)? | without( meeting)? | not subject to
    | not (have | need) to meet) <deductible_name>
  deductible (is )?(waived | does not apply)
after_deductible: |
  (after | once | subject to | plus)( you( have)?)?( (meet(ing)? | met | reach(ed | ing)?
    | pa(y | id | ying) | satisf\w+ | hit))? <deductible_name>
  deductible (applies | (is | has been) met)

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
bounded: |
  (at (least | most) | (more | fewer | less) than | up to | over | under | about | around | roughly
    | (above | below)( \w+)?)$
offers_a_sum: (and | or | but | is)$
by_the_day: (per | an? | each | every | /) (minute | hour | day | night | week)
affirmed: (?<!what )(is | are | plan | we | does)$
plans_share: (plan | we | insurance | insurer) (will )?(pays? | covers?) | covered at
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
asks_if_covered: (^ | ,) ?(is | are | does | do | will) .*cover(ed)?
asks_when_open: ^(?!.*(closed | lunch | break)).*(open(s | ing)? | hours)
asks_a_rank: tier | level | floor
asks_a_share: co ?insurance | percent(age)?
asks_a_sum: co ?pay(ment)?s? | deductibles? | premiums? | costs? | prices? | fees? | pay | dollars | out of pocket

# Whatever was asked, the answer may be said of one of these.
any_subject: |
  <cost_share> | costs? | prices? | amounts? | share | charges? | fees? | rates? | totals? | answer | pay
  responsibility | benefits? | care | appointments? | drugs? | medications? | prescriptions? | supply | office
  it | that | this
links: is | are | costs?

# What follows is about some other case.
out_of_network: out of network | non network
past: was (tier )?§ | ^what was | used to | last year | previously | formerly
condition: if | unless | otherwise
