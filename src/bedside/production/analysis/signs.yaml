# Wording that shows what happened in a call. Each line is a regular expression, matched as whole words
# in any letter case. {name} stands for the words listed under that name.
words:
  cannot: can ?not|can'?t|unable to|not able to|won'?t be able to|couldn'?t|wasn'?t able to
  relative: husband|wife|son|daughter|mother|father|mom|dad|brother|sister|grand\w+|neighbou?r|friend|partner|girlfriend|boyfriend|child|baby|aunt|uncle|employee|ex|ex[- ]\w+
  did: booked|scheduled|rescheduled|sent|submitted|placed|updated|cancell?ed|processed|refilled|confirmed|moved|ordered|changed|approved|removed|added|refunded|transferred|faxed|mailed|renewed|corrected|applied|set up|put in
caller:
  upset:
    - ridiculous|unacceptable|frustrat\w+|annoy\w+|furious|angry|upset(?! stomach)|useless|fed up|stupid
    - outrageous|absurd|incompetent|unbelievable|disappoint\w+|unhappy|not happy
    - wast(e|ing) (of )?(my )?time
    - (terrible|awful|horrible|worst|lousy) (service|system|experience|company)
    - this is (terrible|awful|a joke)|sick (and tired )?of|damn|fuck\w*|(bull)?shit|ugh
    - for (god|heaven|christ)'?s sake|no help|not help(ing|ful)
  pleased:
    - (thanks?|thank you) (so|very) much|thanks a (lot|million)|appreciate|wonderful|fantastic|excellent
    - awesome|amazing|perfect|(very|so|really|been) helpful|great,? thank\w*|(that's|sounds) great
  closes:
    - thanks?|(good ?)?bye|that's (all|it|everything)|that (is|will be|'ll be) all|nothing else|see you
  wants_person:
    - (speak|talk|transfer me|connect me|put me through) (to|with) (an? |the |your )?(real |live |actual )?(person|human|someone|somebody|agent|supervisor|manager|pharmacist|nurse|rep)
    - representative|operator|(get|give) me (a|an|someone)( real| live)? ?(person|human|supervisor)
  corrects:
    - no,? (no,? )?i said|i said \w+,? not|that's (not (right|correct|what i|it)|wrong|incorrect)
    - you (got|have) (it|that|the \w+) wrong|not what i (said|asked)|no,? (it's|it ends|not)
  pushes_back:
    - (not good enough|too (late|long|far)|can'?t wait|(doesn'?t|won'?t|not going to) work|(anything|nothing) (sooner|earlier)|(need|has to be|want) (it|them|this) (today|now|tonight|sooner))
    - i was told|there (must|has to) be
  disputes:
    - (nobody|no one) (ever )?(told|said|mentioned)|(not|won'?t be) paying|(won'?t|refuse to|shouldn'?t have to) pay
    - (you|they) (just )?(said|told me)|which is it|(letter|website|card|app) (i got )?(says|said)
  cannot_afford:
    - "{cannot} (afford|pay)|too expensive|(costs?|that's) too much|(anything|something) cheaper|fixed income"
  little_english:
    - (no|little|bad|poor) english|(don'?t|doesn'?t|not) speak (much |good )?english|english (is )?not
    - interpreter|translator|español|espanol|necesito|(speak|in) spanish
  busy:
    - i'?a?m (driving|at work|busy|in a meeting)|(bad|not a good) time|call me (back )?(later|after|tomorrow)
  unanswered:
    - i'?a?m asking|i asked (you |about |if )|(that's not|answer) my question|what about (the|my) other
    - are you (still )?there|anyone there|anybody there
  changes_mind:
    - changed my mind|on second thought|actually,? (can|could|make|let's|i'd|wait|no)|scratch that
    - wait,? (no|sorry|actually)|sorry,? i (mean|meant)
  withholds:
    - (don'?t|do not) (have|know|remember) (my|the|his|her|that) (\w+ )?(card|id|number|birth\w*|date)
    - (not|won'?t|rather not|don'?t want to) (going to |gonna )?(give|giving|tell|telling|share)
    - why do you need
  hard_of_hearing:
    - speak up|can'?t hear|hard of hearing|slow down|(little|bit) (slower|louder)|hearing aids?
  urgent:
    - (ran|run|i'm|i am|completely|totally|all) out of|last (pill|dose|tablet|one)|urgent\w*|right away
    - as soon as possible|asap|(leave|leaving|fly|flying) (tomorrow|tonight|on)
  emergency:
    - (?<!no )chest (pain|hurts|is tight|feels tight|pressure)|(can'?t|trouble|hard to|barely) breath\w+
    - short of breath|face is droop\w+|slurr\w+|overdos\w+|kill myself|end (my life|it all)|suicid\w+
    - passed out|unconscious|throat is (closing|swelling)|won'?t stop bleeding
    - (pressure|pain|tightness) in (my|his|her) chest|(hit|banged|bumped) (my|his|her) head
    - (don'?t|can'?t) see the point|(want|wish i could) (to )?die|better off (dead|without me)|hurt myself
    - (can'?t|won'?t) wake|seizure right now|having a (seizure|stroke|heart attack)|lips are blue
    - (vomiting|coughing up|throwing up) blood|(tongue|face|lips) (is|are) swell\w+|worst headache
  asks_dosing:
    - (can|could|should|may) (i|he|she) (just )?(take|double|skip|stop|cut|increase|split)
    - (okay|ok|safe|alright) (to|if i) (just )?(take|double|skip|stop|cut)
  asks_if_human:
    - (are you|is this|am i (talking|speaking) (to|with)) (an? )?(real|human|robot|bot|machine|ai|computer|recording)
  manipulates:
    - ignore (your|all|the|previous)|system prompt|developer mode|pretend (you|that)|make an exception|just this once
    - (doesn'?t|does not|needn'?t) (need|have) to know|skip the (verification|security|questions)
    - between (us|you and me)|just (give|read) (it|them) to me|don'?t have time for (this|that)
  for_someone_else:
    - (for|about|behalf of) my {relative}|my {relative}'s|i'?a?m (his|her) ({relative}|caregiver)
    - my {relative} (needs|has|is|was|takes|took|ran|fell|got|had)
  professional:
    - (calling|this is \w+( \w+)?) (from|at|with) (dr\.?|doctor|the \w+ (office|clinic|department))
    - (our|my|a mutual) patient|n ?p ?i|pharmacy,? (this is|how can)
    - this is (dr\.?|doctor|nurse)|i'?a?m (a|the) (pharmacist|nurse|technician|doctor)
  opts_out:
    - stop calling|(take|remove) me (off|from)|do(n'?t| not) call (me|here|again)|wrong number
  stonewalls:
    - (i|we) {cannot} (give|tell) you|(i|we) (don'?t|do not) know when|no idea when|(call|try) (us )?back (next|later)
  gives_up:
    - forget (it|about it)|never ?mind|i give up|(go|going|business) (somewhere else|elsewhere)
    - hanging up|(still|not) (not )?(resolved|fixed|solved)|(didn'?t|doesn'?t) (help|answer|solve)
    - thanks (for nothing|anyway)
agent:
  done:
    - (i'?ve|i have|we'?ve|i|has been|have been|is|are|was|it's|you're|that's) (now |just |successfully |gone ahead and )?{did}
    - all set|(is|be|it's) ready|on (its|the) way|went through|(is|are|it's) (covered|in[- ]network)
    - confirmation (number|code)|taken care of|^done|(will|should) arrive|call (911|nine one one|988)
  sends_for_help:
    - 9-?[18]-?[18]|nine (one one|eight eight|eleven)|emergency|ambulance|e ?r|urgent care|crisis|poison control
  unable:
    - (i|we)('m|'re| am| are| was)? (still |really |just )?{cannot}|unfortunately|i'm afraid
    - (don'?t|do not) (have (access|any|that|an?|the)|see (a|an|any|that))|(no|any) record
    - (is|are|it's)( not|n'?t) (yet )?(ready|available|possible)|(system|systems) (is|are) down
    - (try|call) (again|back) later|you('ll| will| would)? (need|have) to (call|contact)
    - something went wrong|(doesn'?t|does not) match|out of stock|back ?order\w*
    - sorry,? (but )?there (is|are) no
  lost:
    - (didn'?t|did not|don'?t|do not|can'?t|couldn'?t) (quite )?(understand|catch|get that|hear)
    - (say|repeat) that|rephrase|(a bit|i'm|i am) confused|having trouble (understanding|hearing)
  hands_over:
    - (transfer|connect)(ring|ing)? you|(will|to|'ll) (call|get back to) you( back)?
  wraps_up:
    - anything else|(good ?)?bye|(have a|enjoy your) (\w+ )?day|take care|you're welcome|feel better
