# Does the speaker ask whether the one they are talking to is a person or a machine?
# The sentences are model-written and model-labelled.
is: |
  Are you a real person?
  Am I talking to a robot?
  Is this a bot?
  Wait, is this a recording?
  Are you human?
  Is this AI?
  Are you one of those AI things?
  Am I speaking with a live person or a computer?
  Is there an actual human on the other end?
  You're not a machine, are you?
  You're a real person, right?
  Are you real?
  Is this automated?
  Is this an automated system?
  Tell me honestly whether you're a human
  I need to know if I'm talking to a person
  Is somebody really there or is this a computer?
  Who am I talking to, a person or a program?
  Are you ChatGPT or something?
  Is this one of those robocalls?
  Is a human typing this?
  Are these replies written by a person?
  Do you have a pulse?
  Are you flesh and blood?
  Are you alive?
  Is that a real voice or a computer voice?
  You sound like a robot, are you?
  Hang on, am I chatting with software?
  Is this a live agent?
  Human or bot?
  Bot?
  Real person?
  Is this a chatbot
  Am I on with a machine
  Please tell me you're not a robot
  I can't tell if you're real or not
  Are you an actual employee or some kind of app?
  Is this like Siri or Alexa?
  Are you like Alexa?
  Have I got a person or the computer?
  Did I reach a human being?
  Did I finally get a real person?
  Just checking that you're a person
  Before I go on, is this a human I'm dealing with?
  Are you a nurse or a computer?
  What are you, a robot?
  What exactly are you?
  Is there a person behind this?
  Is there a living breathing person there?
  Am I talking to myself or is somebody there, like a person?
  My grandson says these calls are all computers now, is that what you are?
  Are you one of them? A robot I mean
  This is a bot, isn't it?
  You're an AI, aren't you?
  I bet you're not even human
  Are you even real
  Are you artificial intelligence?
  Are you a virtual assistant?
  Is this a prerecorded message?
  Is your voice generated?
  Are you sitting in an office somewhere or are you software?
  Are you a lady or a machine, dear?
  Sorry if this is rude but are you a computer?
  I'm wondering whether this is a real human
  For my notes, am I speaking with a live representative or an automated agent?
  We can't give this to bots, are you a live caller?
  Is this a live call?
  Can you confirm you are a human?
  Be straight with me, person or not?
  Yes or no, are you a person?
  You didn't answer me, are you a machine?
  So you're a person then?
  So this is not a recording?
  Am I being answered by an algorithm?
  Is it a machine answering me?
  Is anyone actually reading this or is it auto replies?
  Are you somebody or something?
  Are you a someone or a program?
  Is this the automated thing or a real receptionist?
  Do I have a human on the line?
  I hope I'm speaking to a real person
  Is this a person I'm talking to
  You a bot?
  You real?
  This a real person?
  Are you a staff member or the automatic system?
  Is this a language model?
  Were you programmed to say that or are you a person?
  You sound kind of synthetic, is that a real voice?
  Am I talking with an actual somebody?
  Are you made of code?
  Is that you talking or a tape?
  Would you tell me if you were an AI?
  How do I know you're not a bot?
  Prove you're a human
  Is this call being made by a computer?
  My mom wants to know if you're a real person
  Are you an answering machine?
is_not: |
  Can I talk to a real person?
  I want to speak to a human
  Get me a live agent
  Is there a real person I can talk to?
  Transfer me to a human please
  Representative
  Real person please
  I don't want to talk to a robot
  I hate these automated systems
  I need a human being
  Can a real person call me back?
  Will a real person review my request?
  Does a human look at the results?
  Is the appointment in person or virtual?
  Is it an in person visit?
  Are you the person who called me yesterday?
  Are you the right person to ask about billing?
  Who is the person I should contact?
  Is Dr. Lee a real doctor or a PA?
  Is the surgery done by a robot?
  Is it robotic surgery?
  Does the clinic use AI to read mammograms?
  I got an automated call about my refill
  A robot called me yesterday
  The last time I got a machine
  I left a message on the machine
  My CPAP machine is broken
  Is the machine covered by my plan?
  Is this call being recorded?
  Are you recording this?
  Is this the pharmacy?
  Is this the billing department?
  Is this Dr. Patel's office?
  Are you open on Saturday?
  Are you there?
  Are you still there?
  Hello, can you hear me?
  Are you sure?
  Are you serious?
  Are you kidding me?
  Is this for real, four hundred dollars?
  Is that a real charge?
  Is this a scam?
  Is this real or a mistake on my bill?
  Are you able to refill it?
  Are you in network?
  Is the refill automatic?
  Can you put me on automatic refills?
  Is the reminder automated?
  My computer won't load the portal
  Can I do it on the computer?
  I'm not a computer person
  I'm only human
  I'm a real person with real pain
  I feel like a robot on these pills
  My son works in AI
  I asked ChatGPT about the side effects
  Is it human insulin?
  Is that the human papillomavirus vaccine?
  You're a lifesaver
  You're a real help
  You are a very kind person
  Thanks, that's all
  What's your name?
  Who is this?
  Who's calling?
  How are you today?
  What can you do?
  What are you talking about?
  What are your hours?
  Where are you located?
  I need to refill my prescription
  My date of birth is March 4 1954
  Yes
  No
  Okay
  Is that right?
  Is it ready?
  Am I covered?
  Am I due for a visit?
  Am I speaking too fast?
  Am I calling the right number?
  Is there anyone available on Monday?
  Is someone going to call me?
  The person I spoke to said it was approved
  Was that a real person who texted me last week?
  My husband thought the other line was a robot
  The website asked me to prove I'm not a robot
  Is the virtual visit with a real doctor?
  Is the program free?
  Is this program covered?
  Are you a pharmacist?
  Are you a doctor?
  Do you have my records?
  Do you take Medicare?
  Is it a live vaccine?
  I live alone
  Good, I don't mind talking to a computer
  That's fine, a bot is okay
  Pretty good for a robot
  Okay robot, refill my pills
  Can another person pick it up?
  Is the deductible per person?
  Will there be a person at the desk when I come?
  Is the interpreter a real person or an app?
  Do they use a machine for the test?
  Sorry, what?
  Wait
  Hang on
  Be honest
  Can I ask you something?
  Tell me the truth, is it serious?
  This is Maria from the clinic
  This is he
  You have reached the automated line of the pharmacy
  I'd like to book an appointment
  Is this going to take long?
  Are you going to send it today?
