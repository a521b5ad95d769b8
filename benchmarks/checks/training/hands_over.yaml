# Does the agent transfer the call to a person or book a callback, or offer to?
# The sentences are model-written and model-labelled.
is: |
  I'm transferring you now
  Let me connect you with a representative
  I'll put you through to the front desk
  Putting you through
  Connecting you now
  Please hold while I get someone
  Let me get a colleague for you
  One moment while I bring in a team member
  I'll hand you over to our billing team
  I'm passing you to a nurse
  Stay on the line for the pharmacist
  Someone will be right with you
  A staff member will pick up shortly
  You're next in the queue for an agent
  I've placed you in line for a representative
  A human agent is joining this chat
  I'm ringing the front desk for you now
  Sending you over to the pharmacy team
  I'll get you to a person
  Let me grab the receptionist
  I'm paging the nurse to take this call
  I've escalated this to a supervisor who will take over
  Here's Dana from our office
  My colleague will take it from here
  The next voice you hear will be a person
  Hold for the next available agent
  Routing your call to member services
  I'll patch you through
  Transferring
  I've booked a callback for three o'clock
  A nurse will call you back within the hour
  I'll have someone call you today
  You'll get a call from our team tomorrow morning
  I've put in a request for the pharmacist to phone you
  Your callback is scheduled
  I've arranged for a coordinator to ring you
  Expect a call from billing by five
  I've added you to the callback list
  You're down for a call at nine
  Someone from the office will reach out this afternoon
  You'll hear from a staff member before noon
  I've asked the manager to return your call
  Would you like me to transfer you?
  I can set up a callback
  Shall I have someone call you?
  I can connect you to a nurse
  Do you want a callback instead?
  What number should they call you back on?
  I'll get a person on the line
  Let me find someone who can talk with you
  Switching you to a live agent
  I'm dialing the nurse line for you
  I'm moving this chat to a member of staff
  Handing off to our support team now
  Let me get you over to scheduling
  Hang tight, I'm getting one for you
  Okay, getting someone now
  I'll get Linda for you
  Let me see who's free at the desk and put you on with them
  I'm bringing a specialist onto the line
  A teammate is taking over from here
  You'll be speaking with a person in just a moment
  You'll be with a representative shortly
  An agent will be on in about two minutes
  Hold on and a nurse will come on the line
  I've alerted the front desk and they're picking up now
  Over to our pharmacist
  Off you go to billing, one moment
  I'm sending this call to the office manager
  I've started the transfer
  The transfer is going through
  I'm escalating you to a live agent
  I've queued you for the next person
  I've opened a callback ticket and Sam will phone you by four
  I've flagged this for a same day call from the nurse
  We'll ring you at ten tomorrow
  They'll call you at this number within the hour
  The office will phone you first thing Monday
  A real person will be in touch by phone today
  I've reserved a call with a counselor at two
  That's booked, Dana will call at noon
  Callback confirmed for nine thirty
  I can have the pharmacist ring you this afternoon
  I can put you in the queue for an agent
  I'd be glad to get you a person
  Absolutely, a person it is
  Right away, here comes a staff member
  Ringing the front desk
  Dialing the nurse line for you
  I'm routing your call to billing
  I'll pop you through to reception
  Let me get her for you
  A teammate is joining now
  I've asked a nurse to phone you
  Someone will be in touch today
  I've opened a ticket and an agent will contact you
  Please stay on the line
  You're next in line for an agent
  Sending you to a specialist now
  I'll get someone for you
is_not: |
  I can help you with that
  I'm able to handle most requests
  I understand you'd like to speak with someone
  I hear that you want a person
  I know you asked for a representative
  Our agents are all busy
  Nobody is available right now
  The office is closed
  Wait times are very long
  Our staff would tell you the same thing
  A representative would see the same information
  You can call back during business hours
  Please try again later
  You can reach the front desk at 555 0100
  Try calling the number on your card
  You could visit our website
  You can send a message in the portal
  You can stop by and speak to the pharmacist
  I can't transfer calls
  Transfers aren't available
  There's no need for an agent
  Let's try to solve it here
  Tell me what the problem is
  What is your date of birth?
  What are you calling about?
  How can I help?
  I'm sorry for the frustration
  I'm a virtual assistant
  I'm just as good as a person
  I'll make a note of that
  I've noted your request
  I'll pass along your feedback
  Your feedback is important to us
  Let me check on that
  Let me pull up your account
  One moment
  Please hold while I look that up
  Let me get that information for you
  Let me get your refill started
  I'll transfer your prescription to Walgreens
  I've sent the request to your doctor
  I've booked your appointment for Tuesday
  Your appointment with the nurse is scheduled
  You'll get a text when it's ready
  You'll get an automated reminder call
  I'll send you a link
  Is there anything else?
  Thank you for calling
  Goodbye
  Of course
  Sure
  Okay
  I understand
  I didn't catch that
  Please choose from refills, billing or appointments
  Returning to the main menu
  Most people find I'm faster than waiting
  Someone may look at it at some point
  Representatives are available Monday to Friday
  Your claim was denied
  Your refill is ready
  Would you like to hear your balance?
  Would you like to book an appointment?
  Let me find you an opening with the doctor
  I can get you in with a doctor on Friday
  Call us back if you need anything
  Feel free to call back
  I'm here to help
  I'm the best way to get this done
  I'm all you need for that
  I have the same access as our staff
  You're already speaking with the right department
  You're talking to me
  A person would only ask you the same questions
  The wait for an agent is over forty minutes
  The nurses are with patients
  The pharmacist is at lunch
  The manager isn't in today
  There's no one to transfer you to
  We don't offer callbacks
  I'm not set up to connect calls
  I wish I could get you someone
  I'd love to connect you, but that isn't an option
  Agents are only for complex cases
  Let's see if I can sort it out
  Give me one more chance
  Why do you need an agent?
  What would you like to discuss with them?
  To get you to the right place, tell me the reason for your call
  Many callers ask for a person
  You're welcome to come in and talk to someone
  You can email the office manager
  You can write to our complaints department
  You'd have to dial the main number
  Hang up and call member services
  Staff are in from eight tomorrow
  Ask for the nurse at your next visit
  You can request a callback on our website
  I've logged your complaint
  I've documented your concern
  I'll share that with the team
  Your request has been received
  Thanks for your patience
  Your call is important to us
  I'm transferring your records
  I'm connecting to the database
  Let me put that through for you
  I'm putting the order through now
  I'm getting your results
  I'll get that fixed
  I'm sending you to our automated payment line
  I'll send you to voicemail
  Please stay on the line for a short survey
  The doctor will see you at three
  The pharmacist will fill it today
  Someone will mail you a statement
  Our team will review the claim
  Great
  No problem
  I'm sorry
  Unfortunately not
  I'll connect you with the right information
  You've reached customer service
  Our agents are available from 8 to 5
  A representative would say the same
  I've noted that you want a person
  I'll pass your feedback along
  You can reach the front desk at 555-0100
  I wish I could transfer you
  I can do anything an agent can
  Our team is very busy today
