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
  Is somebody typing this?
  Is that really somebody talking?
  Is there a heartbeat on that end?
  Do you breathe?
  Were you born or built?
  Are you a real girl?
  Is this a real live woman?
  Am I speaking to an actual nurse or is it automated?
  Is this one of those fake voices?
  Are you one of those talking computers?
  Is this that artificial intelligence stuff?
  Are you the computer?
  Am I on with the robot again?
  Have I reached a machine?
  Is it a person I've got?
  Is this a human I have here?
  Who or what am I talking to?
  What am I talking to?
  Are you a who or a what?
  So there's nobody actually there?
  Is anybody real there or is it just a program?
  You are human, yes?
  You're a computer, right?
  I assume you're a bot, correct?
  I take it I'm talking to a person?
  Tell me I'm not pouring my heart out to a machine
  I'd like to know if this is automated
  I just want to know if you're a person
  I have a right to know whether this is AI
  Just so I know, person or computer?
  Quick question, is this a live human?
  Out of curiosity, are you an AI model?
  No offense but are you an actual human
  Seriously though, are you real?
  Really? You're a human?
  Swear you're not a robot
  Admit it, you're a bot
  Are you sure you're not a computer?
  Is Sarah a real person or the name of the software?
  Is this GPT?
  Are these canned responses from a bot?
  Is this auto generated?
  Is this an auto responder?
  Is this chat staffed by people or bots?
  Is this line answered by a real person right now?
  Are you a digital assistant or a staff member?
  Are you an IVR?
  Is this a robo dialer?
  Am I hearing a real human voice?
  You type awfully fast, are you a program?
  You don't sound human, are you?
  Something tells me you're not a person, am I right?
  Do you actually work there or are you an app?
  Are you physically there at the clinic, like a person?
  Is this Memorex or a live person
  Is this live or taped?
  Computer?
  Robot?
  Are you one of them AI things my grandson talks about?
  Do you, like, exist?
  Or are you code?
  Am I being helped by AI right now?
  I don't talk to robots, are you one?
  Is this being handled by a bot?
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
  Is there a human I can speak with?
  Is there anybody real I could talk to instead?
  Could I get an actual person?
  I'd rather have a human
  Stop, I want a live person
  Is a person available?
  Are there any humans working today?
  Will I get a real person if I call tomorrow?
  Will the callback be from a human?
  Is the nurse line a real nurse?
  Are the appeals decided by a computer?
  Was my claim denied by an algorithm?
  Did a person or a machine read my scan?
  Are the texts I get automated?
  Is that letter computer generated?
  Is the check in kiosk a machine?
  Are the doctors on the app real?
  Is my therapist going to be a real person?
  Is that email really from you?
  Is this number legit?
  Are you really from the clinic?
  How do I know you're really my pharmacy?
  Are you with the insurance company?
  Are you new there?
  Are you a nurse?
  Are you the receptionist?
  Are you Maria?
  Are you the same one as before?
  Are you local?
  Are you busy?
  Are you listening?
  Are you okay?
  Are you done?
  Are you joking?
  Are you for real right now, three weeks?
  Are you saying it's denied?
  Are you allowed to tell me?
  Are you calling about my test?
  Is anyone there?
  Hello, is this thing on?
  Is this the right line for refills?
  Is this confidential?
  Is this a secure chat?
  Is this free?
  Is this about my bill?
  Is this normal?
  Is that a real word?
  Is it a real emergency?
  Is that the real price?
  Can you understand me?
  Do you speak Spanish?
  Do you know my doctor?
  Do you work weekends?
  What do you mean?
  What was your name again?
  Who am I speaking with?
  You're very helpful
  You have a nice voice
  You're not listening
  You're not making sense
  You're useless
  I know you're just a computer, but thanks
  Since you're a bot I'll keep it simple
  I'm not a robot, I can't remember all those numbers
  I'm a person, not a number
  They treat you like a machine there
  My doctor is like a robot
  My daughter said I'd get a robot
  She asked me if the clinic uses AI
  I use a breathing machine
  The fax machine is down
  The computer says my password is wrong
  Your automated system hung up on me
  I have an artificial hip
  I'm in the diabetes program
  I need a virtual appointment
  Thanks for being honest
  Okay, good to know
  No way
  Really?
  Huh
  Right?
  Anyway
  One more thing
  I have chest pain
  It's for my mother
  Is this real?
  Are you always this nice?
  You're an angel
  Are you always this slow?
  Are you having a good day?
  Are you working late?
  Are you from around here?
  Is this true?
  Is that so?
  Does an AI read my mammogram, or a real person?
  Will a computer or a nurse go over my answers?
  Is the test graded by a machine or a human?
  Or a real person?
