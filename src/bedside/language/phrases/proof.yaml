# How a name, a birth date and a member id are asked for and given.
asks_who: |
  names? | surname | verif\w+ | identity | identify | authenticat\w+
  who (am i | is this | is calling | do i have | i am speaking | is the patient | is it for | is this for)
after_proof: (once | after | as soon as) ~3 (verif\w+ | authenticat\w+) ~3 (i | we) (can | will)
holder: member | subscriber | insurance | policy | membership | plan | medicare | medicaid
called_member_id: |
  <holder>('s)? (id | i d | number | no) | (patient | patient's | my | your | his | her | the | an | and | or) (id | i d)
  identification number | (on | from | off) (my | your | the | his | her) ~2 card | ^(\w+ )?id
member_id: <called_member_id> | (?<!appointment )(?<!record )(?<!device )(?<!claim )(?<!order )(id | i d)
# An id with its value is told, and not asked for.
asks_for_member_id: <called_member_id>(?! (?!e\.g | for example | like | such)~2 [a-z]*\d{3})
other_number: |
  phone | cell | callback | zip | social | prescription | claim | reference | order | npi | fax | confirmation
  appointment
visit: appointments? | visits? | (re)?schedul\w+ | book\w* | slots? | cancel\w* | today
corrects: no | sorry | i mean | actually | wait | make that | scratch that
asks_for_patient: |
  (speaking | talking | speak | talk | chatting) (with | to) | is (this | that) | reached | calling for
  looking for | is ~3 (there | available | home) | are you | trying to reach | do i have
  (call | message) is for
is_patient: |
  <agrees> | ^(\w+ )?(you are | it is$) | (this | that | it) is (me | she | he | her | him) | speaking
  you (got | have) (her | him | me)
is_not_patient: |
  ^no | not (here | home | available | in | me) | wrong number | (his | her) <relative>
  (he | she) is (out | at | asleep | in)
states_name: (name('s | s)?( is)? | this is | it is | patient( is)?)$
introduces: |
  name is | name's | names? | this is | it is | i am | patient( is)? | member( is)? | for | about | of | under
  <relative> | hi | hello | hey | yes | yeah | sure | okay | fine | oh
not_a_name: |
  \w{3,}ing(?<!sterling)(?<!irving)(?<!fleming)(?<!manning) | call | check | need | want | sorry | hello | hi
  hey | good | fine | date | <birth> | member | id | number | name | first | last | patient | blood | nurse
  insurance | urgent | really | today | tomorrow | next | new | tell | give | know | rather | worried | afraid
  <relative> | <clinician> | <medicine> | afternoon | question | quick | status | <weekday> | <number> | time
  january | february | july | september | october | november | december | nope | never | forget | kind | full
  same | hurry | skip | remember | hold | wait | read | look | hang | second | minute | mine | myself | card
  handy | private | (appointment | visit | result | lab | test | claim | record | order)s? | balance | account
  address | email | plan | policy | coverage | pharmacy | referral | surgery | street | avenue | road | clinic
  hospital | health | center
