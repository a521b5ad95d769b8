# Where clauses part, and what denies or softens one. These match `marked` text: see ../clauses.py.

# These stand between two clauses, and belong to neither.
joins: |
  (, )?(but | while | whereas | because | since(?! \w+ \d| \d) | so | though | although | however
    | therefore)( ,)?
  (, and | and | , | : | -)(?= <new_clause>\b)
new_clause: |
  it | that | this | they | he | she | you | i | we | there | its | is | are | was | has | can | needs
  requires | does | will | (?<!: )yes | use | what | who | please | no ~2 (is | are)
  the \w+ (is | was | has | will) | the (code | diagnosis | parent | description | provider | labell?er)
  not(?! intractable| elsewhere)
opens: which | if | unless | (?<!used )(?<!for )when | whether | <contrast>
contrast: instead of | rather than | unlike | as opposed to | other than | except | excluding
# Where nothing is punctuated, a new subject begins a clause, unless the word before leads into it.
new_subject: |
  (it | that( one| code)? | they | he | she | you | i | we | there)(?= (is | are | was | will | would | can
    | do | does | needs? | has | have | should | want | means | covers | just)\b)
  (can | do | should)(?= (i | we)\b) | what | who | (is | does)(?= (it | that | this | there | she | he) \w)
leads_in: |
  (^ | that | if | whether | when | unless | because | so | and | but | as | what | where | why | how | which
    | think | believe | say | said | know | assume | sure | like | means? | meaning | shows | see | code | one
    | \w*thing | all | it | is)$

# A denial reaches to the next verb, or past it where it denies a thought or is itself the subject.
denial: |
  (not(?! only| just| intractable| elsewhere) | never | no longer | stopped | ceased)( <no_verb>){0,8}$
  (not (say | think | believe | mean | that | true | look | seem | appear) | neither | nor | none
    | nothing | false that)( [^ ]+){0,8}$
  no( (?!is\b)[\w@§]+){0,3}$ | non$
no_verb: (?!(is | are | was | were)\b)[^ ]+
denial_ends: (?<![@§] )[,:\]-](?= ([@§] | is)( |$)) | \](?= (and | or | ,))
# A form or a table denies after the word: "Billable: no".
filled_with_no: ((code | status | flag) )?((for | of) @ )?([:?-] | is) (no | false)(?! \w)
# What a description says is not there.
lacking: (without | no | not)( (?!(with | but | of | in | for)\b)\w+)+ | non \w+
hedge: |
  maybe | perhaps | possibly | probably | likely | presumably | might | guess | depend(s | ing) | whether
  unsure | (could | may)( also| well| not)? (be(?! billed| reported| submitted| used) | have) | may or
  not ~1 (sure | certain | know)
retracts: (should | ought) not have said | (ignore | disregard | scratch | forget) (that | what i) | take that back
first_one: former | first
points: (the )?(<first_one> | latter | second)( one)?
