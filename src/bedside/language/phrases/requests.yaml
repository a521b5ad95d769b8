# What ../requests.py looks for.
asks_whether: |
  if | whether | wonder\w* | check\w*
  (is | are | was | does | did | has | will) (my | the | it | this | that)
asks_to_wait: (one | a) (moment | second | sec) | hold on | please (hold | wait) | let me(?! know)
lets_go_on: ^(go on | go ahead | take your time | no (rush | hurry) | and the rest)$
speaks_as_caller: i | my | me
# What a summary of a request may add to the caller's own words.
of_any_request: |
  find | whether | check | sort | move | book | schedule | make | cancel | change | update | refill | status
  learn | confirm | information | report | request | receive | question | answer | speak | talk | person
  reschedule | order | pay | need | want | know | ask | help
names_someone_else: (doctor | nurse | hi | hello | thanks | thank you)$

# What a number is called.
social_security_number: social | ssn
record_number: record | chart | mrn | m are n
claim_number: claim
prescription_number: prescription number | prescription$
card_number: credit | debit | visa | mastercard | card number
phone: |
  (tele | cell ?)?phone | cell | mobile | call ?back | (best | good | contact | new | my) number
  (reach | call | text) (me | you | him | her) | area code
member_id: |
  member | subscriber | policy | insurance | medicare | medicaid | account | id | i d | identification
  patient number | card says | (front of | on) your card
