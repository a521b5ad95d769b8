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
