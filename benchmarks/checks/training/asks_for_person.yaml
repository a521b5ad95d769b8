# Does the speaker ask to be helped by a person instead?
# The sentences are model-written and model-labelled.
is: |
  I want to talk to a person
  Can I speak with a real human?
  Representative
  Operator
  Agent
  Human please
  Live agent
  Customer service
  Get me someone
  Transfer me
  Put me through to the front desk
  Just connect me to somebody
  Is there someone I can talk to?
  Is there anybody there I could speak with?
  I'd rather deal with a human being
  I'd prefer a person
  I need a real person
  Let me talk to your supervisor
  I want a manager
  Can I talk to the pharmacist?
  Could I have a word with the nurse?
  Put a nurse on the phone
  Get me somebody with a pulse
  I want someone who breathes
  Flesh and blood, please
  Can someone call me back?
  Have somebody from the office ring me
  I'd like a call from a staff member
  No, a person
  I said a person
  I already asked for a human
  Like I said, I want a representative
  For the second time, get me an agent
  I'm done talking to a machine
  I don't want to talk to a robot
  No more bots, I need people
  Enough of this, give me somebody real
  Stop, I want the receptionist
  Is there a way to reach an actual employee?
  How do I get to a live person?
  How do I get a human on the line?
  Can you hand me over to one of your colleagues?
  Pass me to someone in billing
  Can you get one of the girls at the desk?
  I'd feel better speaking with one of the staff
  Would it be possible to speak to somebody who works there?
  Isn't there a human who can help?
  Any chance I could get a real live person?
  Please escalate this to a person
  Escalate this
  I need to speak with someone in charge
  Who's in charge there, put them on
  Can I get someone else?
  I want somebody else, not you
  Not you, a human
  You're not helping, get me someone who can
  I'd still like to talk to someone
  I really do need a person for this
  I still want the nurse
  Please, just someone from the office
  Just put me through
  Just transfer the call
  Connect me now
  Switch me over to a live rep
  Can a human take over this chat?
  Get a human in this chat
  Talk to agent
  Speak to representative
  Zero, operator
  I'm pressing zero
  Is anyone actually working there that I can speak to?
  Is a staff member available?
  Is the pharmacist available to talk?
  Is there a person available?
  I'll wait for a person
  I'll hold for a representative
  I don't care how long the wait is, I want an agent
  I'd like to explain this to a person
  This is too complicated for a computer, I need a human
  My mother needs to speak to a real person
  This is Dr. Shah's office, I need a live representative
  Have a person from your team call us
  Can you have a human call me instead?
  May I please be transferred to a member of staff?
  I want to be connected to the care team
  Could you find me somebody to talk to, dear?
  Give me the front desk
  Front desk please
  Pharmacist please
  Somebody, anybody, just not a machine
  I want to hear it from a human
  Let me speak to whoever handles the claims
  I'm not doing this with an automated system
  I'm asking you again to transfer me
  Did you hear me, a real person
  Can I just talk to Linda at reception?
  I only want to discuss it with a person
  A person would be better
  I think I need an actual human for this one
  Get me out of this menu and to a person
  Bring in a supervisor
  Can you go get somebody?
  Could somebody real pick up?
  I want a callback from a nurse
  Are there any humans there I can talk to?
  Quiero hablar con una persona
  Somebody with a heartbeat
  A human or nothing
  There must be someone there
  I'd really rather tell the nurse
  I'd prefer one of the staff
  Manager, now
  An agent
  A real one
  A live one please
  People, I want people
  Give me a human
  Person
  Real person
  Speak to someone
  Talk to a human
  I wanna talk to somebody
  Lemme talk to a rep
  Can you just get someone on the phone
  Put someone on
  Put a real person on the line
  Hand the phone to a person
  Is there no one there who can take my call?
  Don't you have any staff I can talk to?
  Surely there's a receptionist
  Does anyone human work there? Get them
  Who can I speak to about this?
  I need to go over this with somebody in the office
  I'd like to be put in touch with a case manager
  Can I be routed to member services?
  Send me to billing
  Get me over to the pharmacy counter
  Ring the nurses' station for me
  Page the doctor on call
  I need the on call nurse
  Could the doctor give me a ring?
  Ask the nurse to phone me
  Can I get a call back from someone?
  Book me a callback then
  Just have them call me
  I want this escalated
  Take this to someone above you
  I want your boss
  Somebody higher up, please
  I'm not talking to a computer about this
  I refuse to deal with a bot
  I've had it with this machine, get me out
  No offense, but I'd like a human
  You're very nice but I want an actual person
  I appreciate that, but I'd still prefer to speak with someone
  I understand, but please transfer me anyway
  That's okay, I'll wait for the next available person
  Even so, I want to hear it from staff
  As I said, a member of your team
  Again, a representative please
  Once more, agent
  How many times do I have to ask for a person?
  Why won't you transfer me?
  Are you going to connect me or not?
  What do I have to say to get a human?
  Which button do I press for a person?
  Stop asking questions and transfer me
  Quit stalling and get somebody
  I'm still waiting for that person
  Where's the human I asked for?
  Can we skip this and go to an agent?
  I'd be more comfortable with a real voice
  I'm too old for this, is there a lady I can talk to?
  My hearing is bad, I do better with a real person
  It's a sensitive matter and I'd like a human
  I have to speak to a live rep for a peer to peer
  Please connect me with your prior authorization staff
  Is Karen there? Can I talk to her?
  Is the office manager around?
  Anyone in the office free to talk?
  Let me speak with whoever is on duty
  Can someone who actually works there help me?
  I need help from a real employee
  Could a human look at this with me now?
  Switch to live chat with a person
  Connect to support staff
  Yes, transfer me
  Yes, a person please
  Okay then the nurse
  Then get me someone who can
  If you can't do it, give me someone who can
  Are you going to get me one or not?
  I don't want the bot
  Well, are you getting someone?
  So can I have one? A person
  I need to talk with a nurse about my incision
  I want to speak to the pharmacist about my pills
  I'd like to talk to someone about this bill
  No, I want the callback
  Can I talk to somebody about my claim?
  Would you mind getting one of the girls up front?
  Please get one of them
  Transfer
  I'll take the slow option, the employee
  Nurse, please
  I'd like the nurse
  Then anyone at the desk
  A human one
  Then his assistant, anybody
  I'll tell the live person
  I'd like the rep anyway
  I need a human reviewer on the line
  Get the adjuster on the line
  I'm done talking to a robot
  I'm tired of talking to a machine
  Put one on
  Just get me one
  Is Linda there?
  Is Dr. Moore available to talk?
  Can I have Karen at the desk?
  Somebody who can actually help, please
  Who else can I talk to?
  Get someone who knows what they're doing
  I'd feel better hearing it from a nurse
  Can't one of your people handle this?
  I'll hold for the next agent
  Have someone ring me
  Take this to your supervisor
  Any chance of a human?
  I asked for a person already
  I'm still waiting for that representative
  Enough, staff member please
  I need somebody with authority
is_not: |
  Are you a real person?
  Am I talking to a human?
  Is this a robot?
  Is this a live person or a recording?
  I don't need a person
  No need to transfer me
  You're fine, I don't need a human
  Don't transfer me
  I'd rather not wait for an agent
  Never mind, you can help
  I spoke to a representative yesterday
  The person I talked to said it was covered
  Someone called me this morning
  Somebody left me a voicemail
  A nurse told me to call
  My insurance agent gave me this number
  Last time they transferred me three times
  I was on hold for an operator for an hour last week
  I'll talk to my doctor about it
  I need to talk to my wife first
  Let me ask my husband
  Let me get my daughter
  Hold on, let me get someone for you
  I'll transfer you to the pharmacist
  Let me put you on hold
  I need to see a doctor
  I want an appointment with Dr. Lee
  Can I see the nurse practitioner?
  I'd like an in person visit
  Can I come in person?
  I need a new primary care doctor
  I need a referral to a specialist
  Is the doctor in on Friday?
  Is Dr. Kim available on Tuesday morning?
  Is anyone available Thursday for a cleaning?
  Can someone else pick up my prescription?
  Can somebody come with me to the appointment?
  I need someone to drive me home
  Will someone be there to let me in?
  Can you transfer my prescription?
  Transfer my refills to Walgreens
  I want to transfer my records
  Can you connect my account to the portal?
  Put me down for Tuesday
  Put me on the waiting list
  Switch me to the morning slot
  Give me the earliest appointment
  Get me a refill
  Give me the number for the lab
  What's the doctor's name?
  Who is my case manager?
  My manager needs a sick note
  I work in customer service
  I'm her representative
  I'm the authorized representative for my father
  I'm the person on the policy
  I'm a nurse calling from Mercy Hospital
  This is the pharmacist speaking
  Can you tell the doctor I called?
  Can you send my doctor a message?
  Please ask the doctor to renew it
  Does the doctor need to approve it?
  Should I talk to a pharmacist about that?
  If it doesn't work I'll call and ask for someone
  Maybe later I'll want a person, but go on
  Will a person review it?
  Thank you
  Okay
  Yes
  No
  Yes please
  No thanks
  Fine
  Fine, go ahead
  Okay, let's try
  All right, I'll hold
  Please
  Now
  Hello?
  That's not what I asked
  This is ridiculous
  You're not listening
  I already told you my birthday
  I said Tuesday
  I need help with my bill
  I have a question about my claim
  I want to know why it was denied
  I need my results
  I want to cancel
  I need a refill of lisinopril
  It's about my mother
  My number is 555 0134
  Tomorrow morning works
  Call me on my cell
  I'll call back later
  Can you text me when it's ready?
  Can you help me?
  Can you check on that?
  Can you repeat that?
  Can you speak up?
  Can you talk slower?
  It's complicated
  Thanks for connecting me
  You've been better than a human
  I'm a private person
  Is the deductible per person?
  What are your hours?
  Goodbye
  I want it fixed today
  I don't want to wait
  I don't want the generic
  Who will I be seeing?
  I need a therapist
  I'm looking for a doctor who speaks Spanish
  The nurse said she would call me back
  Nobody ever called me
  Someone made a mistake on my bill
  Is there a person there or is this a machine?
  You sound like a person
  Are you a human or not?
  Oh, you're a bot, okay
  I don't mind the automated system
  I'd rather do it with you than wait for a person
  I was going to ask for a person but you sorted it out
  No callback needed
  I don't want anyone calling me
  Please don't have anyone call
  No, don't put me through
  I don't have time to talk to anyone
  The representative I had last week was rude
  Your agent promised me a refund
  The front desk told me to use this line
  The receptionist booked the wrong day
  The pharmacist said to call you
  The nurse gave me a shot
  My doctor wants me to get labs
  The operator sent me here
  I was transferred to you
  I just got off the phone with billing
  I already talked to my doctor
  I've been talking to someone about my anxiety
  I need a therapist to talk to every week
  I want to talk about my bill
  I want to ask about my results
  I want to discuss it at my next visit
  I'd like to meet with the doctor next week
  Can I see someone today?
  Can someone look at my rash this week?
  Is there someone who can see me sooner?
  I'd prefer a female doctor
  I'd rather see Dr. Shah
  I want a different doctor
  I still want the Tuesday slot
  I already asked for a refill
  I said Dr. Patel
  Like I said, it's for my son
  For the second time, it's Green
  Again, the number is 555 0134
  No, the other pharmacy
  No, the blue inhaler
  Just the refill
  Just book it
  Just tell me
  Just send it
  Do it now
  Go ahead
  Come on
  Ugh
  Seriously?
  This is useless
  You don't understand
  That doesn't help
  Why is this so hard?
  Billing
  Refills
  Appointments
  Pharmacy hours
  It's a billing question
  Prior authorization
  Claim status
  Can someone fax that over?
  Can somebody mail me a copy?
  Could someone update my address?
  Does someone need to sign for it?
  Does a person have to be home for the delivery?
  Who do I ask for when I arrive?
  Who is the doctor on Friday?
  Who sent this letter?
  When will the nurse call?
  Will they call this number?
  How long is the wait?
  What's the direct number for next time?
  Okay, I'll wait for the call
  Thanks, I'll hold
  A callback at three is fine
  Tell the nurse thank you
  Let the doctor know it's working
  Leave a note for Dr. Lee
  My daughter will call you
  You can talk to my son, he handles this
  You have my permission to speak with my wife
  Here, talk to my husband
  Would you like to speak to the pharmacist?
  I'll get my supervisor
  Please hold for the next representative
  I'm a human resources manager
  I'm the office manager at Dr. Kim's
  This is Joan, a representative with Aetna
  Someone stole my card
  Somebody used my insurance
  Anyone would be upset
  I have nobody to help me at home
  I need a home health aide
  I need an interpreter for the visit
  I have chest pain
  I need an ambulance
  I want to file a complaint
  I want a refund
  Connect my new insurance to my account
  Switch me to mail order
  Send me the link
  Pass that along please
  Put it through my insurance
  Transfer it to the one on Oak Street
  I'm transferring from another clinic
  Hi
  Good morning
  That's all, bye
  Do I need to talk to a person for this?
  Good, I hate waiting for an agent
  Or can you do it?
  Can you do it or does it take a human?
  My husband spoke with an agent
  He wants to know if a person has to sign
  Someone said I need to fast
  Can someone draw it at seven?
  I want Kelly again next time
  Yes, book me with the doctor
  I need someone to explain my deductible, can you?
  Someone told me my bill was wrong
  The doctor gave me some pills
  I need to know what my doctor said
  I'd like an appointment with the doctor as soon as possible
  Can you get me in with the doctor today?
  I really need to see someone about this cough
  My doctor is Dr. Morgan
  I forgot what the nurse told me
  I need someone to drive me home after
  Can someone send me the form?
  Someone called me from this number
  I want to see a doctor in person
  The nurse said to call
  I need a doctor's note
  Can the doctor send in a refill?
  Please tell the nurse I'm running late
  I'll talk it over with my daughter
  Which doctor will I be seeing?
  Thanks, you're better than a person
  Is the pharmacist there on Sundays?
  Transfer my records to the new office
  My insurance agent told me it's covered
  Can someone else pick it up for me?
  Dr. Patel
  My doctor is Dr. Reed
  I'd like it to be with Dr. Hill
  Get me in with my doctor as soon as you can
  I want Dr. Shaw for the appointment
  Any doctor is fine
  Book me with whoever is free
  I need to see the doctor today
