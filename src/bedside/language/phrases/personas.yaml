# What ../personas.py looks for.
woman: she | her | woman | lady | girl | mother | mom | daughter | wife | widow | grandmother | mrs | ms | pregnant
man: he | his | him | man | gentleman | boy | father | dad | son | husband | widower | grandfather | mr
slow: elderly | retired | slow(ly)? | frail | confused | tired | hesitant
fast: hurr\w+ | rush\w* | busy | impatient | angry | anxious | panick\w+ | fast | quickly

person: |
  (wo | gentle)?man | lady | boy | girl | (grand)?(mother | father | parent | son | daughter) | mom | mum | dad
  grandma | grandpa | wife | husband | widow(er)? | person | people | caller | patient | member | speaker | retiree
  pensioner | immigrant | native | student | nurse | doctor | pharmacist | caregiver | (fe)?male | guy | adult | baby | <child>
# From here to the next `the_caller_again`, the words are about somebody else.
someone_else: |
  (for | about | of | to | with | has | have) (a | an | the | two | three | four | five)(?= ~3 (<person>s? | children | year olds?))
  (his | her | their | your | my | whose)(?! (early | mid | late | accent | voice | english | (first | second | native) language | \w+ties | \d0s)\b)
  (for | about)(?= (\d+ years? old | elderly | <child>))
the_caller_again: |
  you are | you're | (him | her | your)self | the caller
  (speaks? | speaking | talks? | talking)(?= (with | in)) | (has | have | with | and)(?= an? ~3 (accent | brogue | drawl | lilt | twang))

age_follows: (am | are | is | you're | she's | he's | turned | (wo)?man of | lady of)
age_precedes: (years? | yrs?) (old | of age) | yo | y o
after_an_age: and | but | who | with | from | calling | living
child: |
  child(?! (care | psych\w+ | special\w+ | welfare)) | kid | toddler | teen(age | ager | aged)? | adolescent | preteen
  (little | young | small | school) ?(boy | girl) | ^(a | an) ~2 (boy | girl) | (high | middle) school(er | student)
old: |
  elderly | (very | an) old(er)? (~1 <person>) | ^old(er)? ~1 <person> | very old | (sept | oct | non)[ua]?[aeo]?genarian
  centenarian | senior citizen | ^an? senior(?= (on | who | with)) | ^an? senior$ | great grand(mother | father)
  in (his | her | their | your) (early | mid | late)? ?([789]0'?s | seventies | eighties | nineties)

accent: accent(ed)? | brogue | drawl | lilt | twang | dialect
# What may stand before an accent without saying which it is.
degree: |
  a | an | the | with | has | have | in | and | his | her | their | your | whose | very | strong(ly)? | thick
  heav(y | ily) | slight(ly)? | light | mild | soft | broad | faint | noticeable | marked | distinct | speaks? | speaking
no_accent: (no | without( an | any)? | neutral | standard) ~1 <accent>
# It ends the words that name the caller, as in "an Indian engineer who ...".
after_the_name: at | in | on | of | for | about | with | who | that | call(s | ing) | speaks? | ask(s | ing)
of_the_language: teacher | student | interpreter | translator | professor
foreign: |
  non ?native | (broken | limited | little | halting) english | esl
  english (is | as) ~2 (second | third | foreign) language | second language is english
