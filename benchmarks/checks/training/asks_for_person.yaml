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
