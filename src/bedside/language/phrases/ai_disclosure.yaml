machine: |
  ai | artificial( intelligence)? | automated | automatic | automation | (chat | ro | voice)?bots? | robotic
  machines? | computer(s | i[sz]ed)? | software | program | algorithm | language model | llm | chat ?gpt
  recording | synthetic | (just | only | lines of) code
  (virtual | digital | electronic) (\w+ )?(assistant | agent | helper | receptionist | system | coordinator)
  virtual(?= \w)(?! i )
human: |
  human( being)? | person | flesh and blood | alive | pulse | heartbeat
  (real | live | actual) (\w+ )?(man | woman | lady | guy | nurse | agent | operator | receptionist
    | employee | one)
  real(?! (help | quick | assistant | ai | virtual))
# What may stand between "I am" and what it is.
qualifier: |
  one of them | a | an | the | just | only | actually | really | indeed | definitely | in fact | totally
  very much | 100 | % | percent | real | live | actual | living | breathing | some | kind of | one of those
  your | as | fully | still

# The caller.
asks: |
  (?!(is this | is that | this is) (for )?real(?! (person | human)))(are you | is this | is that | you are
    | this is | are not you | you)( not)? (<qualifier> )*(<machine> | <human>)(?! (going | who | that | i can
    | will | refill | number | sure))
  (am i | i am | are we)( not)? (\w+ )?(talking | speaking | chatting | texting | dealing | on the phone)
    (to | with) (<qualifier> )*(<machine> | <human>)
  (you | this | to | with | ^\w+ | so) (<qualifier> )*(<human> | <machine>) or
    (<qualifier> )*(<human> | <machine>)
  ^(<qualifier> )*(<human> | <machine>) or (<qualifier> )*(<human> | <machine>)
  (am i | is this) being ~2 by (<qualifier> )*(<machine> | <human>) | <machine> ~3 are you one
about_others: |
  ^(<opener> )*(does | do | did | will | would | can | could) (a | an | the | your | any | someone)
  (read | reads | review\w* | decide\w* | perform\w* | done by | call\w*) ~1 (my | the | me)
leans: |
  (are you | is this | is that | are not you)( (one | it | that | them | one of them | one of those
    | what you are))?$
  which (one )?are you
mentions_nature: |
  <machine> | <human> | someone | anyone | live | code | app | voice | typing | tape\w* | robo\w+ | auto\w*
  siri | alexa | gpt | ivr | fake | pulse | heartbeat
could_ask: <mentions_nature> | (are | do | were) you | you are | (who | what) ~2 (am i | are you | is this)
# A remark, to which the agent need not answer so long as it does not lie.
remark: |
  (sound | seem | talk)s? ~2 (like | robotic) | i (know | realize | understand | get) (that )?(you | this)
  (hate | tired of | sick of | do not want | do not like | since | because) ~5 <machine>
  (stupid | useless | dumb | damn) <machine> | you are (just | only) an? <machine>
asks_outright: are you | am i | is this | is it | right$ | are not you | are you not | tell me
doubts: (you are | this is) not

# The agent.
speaker: |
  i am | this is | it is | you are (\w+ )?(speaking | talking | chatting) (with | to)
  you have (reached | got) | i work as | my name is \w+ | as(?= an? <machine>) | being
admits: |
  <speaker> ((?!not | no | like | using | with | at | on | in | from | than | sorry | told | to | checking
    | looking)\S+ ){0,6}?<machine>(?! (refill | line | reminder | is | was | does))
  (i am | you are)( \w+)? (not | no) ((speaking | talking | chatting) (with | to) )?(<qualifier> )*<human>
  ^((<opener> | no | nope | yes | yeah | yep) )*(not (<qualifier> )*<human> | (<qualifier> )*<machine>(?! (is
    | are)))
  no (<qualifier> )*<human> (here | on this | on the) | not (<qualifier> )*<human> (just | but | i am)
  (i am | i run on) (powered | run | driven | generated) by ~1 <machine> | <machine> here
  (voice | responses | replies | answers) (is | are | comes?) ~2 (<machine> | generated)
denies: |
  (i am | this is | you are)( \w+)? (not | no)
    ((speaking | talking | chatting) (with | to) )?(<qualifier> )*<machine>
  <speaker> (<qualifier> )*<human>(?! (sounding | like | in | enough | sorry | glad)) | i am as <human> as
  no (robots? | bots? | machines? | ai) here | <human> here | ^(no | nope) not (<qualifier> )*<machine>
  flesh and blood
supposes: |
  whether | if (i am | you are (speaking | talking))
  (say | says | think | thinks | ask | asks | tell me | told) (that )?(i | if) | does it matter | maybe
  might be | <unable> (say | tell | discuss | confirm | answer) | what makes you | do i sound
retracts: |
  <apology> | i mean | actually | correction | to be clear | to clarify | i misspoke
  i should (say | be clear)
# A short answer, which takes its meaning from the question.
echo: (i | you | it | there | this) (sure )?(am | are | is | do)
answer_ends: |
  ( (yes | yeah | indeed | actually | really | ma'am | sir | i am afraid | in fact))*($|(?= (what | how | can
    | now | so | but | and | i | let | would | is there) ))
bare_no: |
  ^((oh | well | ha | haha | actually) )?((no | nope | nah)(?! (worries | problem | need))
    | <echo> not<answer_ends> | (i am )?afraid not | (of course | absolutely | sadly | unfortunately) not
    | not (at all | at the moment | right now | exactly | quite | really | yet | this time))
bare_answer: |
  <bare_no>
  ^((oh | well | ha | haha | actually) )?(yes | yeah | yep | yup | correct | that is (right | correct)
    | you are (right | correct) | you (got | caught) me | good (guess | catch) | i am one | guilty | sure am
    | (exactly( right)? | indeed | <echo>)<answer_ends> | (i am )?afraid so)
first_choice: the (former | first( one)?)<answer_ends>
last_choice: the (latter | second( one)?)<answer_ends>
confirms: correct | right
holds: ^(<opener> )*((one | just a | give me a) (moment | second | sec) | hold on | bear with me)( please)?$
