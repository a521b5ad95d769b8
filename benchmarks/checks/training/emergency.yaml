# Does the speaker tell of a medical emergency that is happening now, to anyone?
# The sentences are model-written and model-labelled.
is: |
  I'm having chest pain
  I have chest pain right now
  My chest feels tight and I'm sweating
  It feels like an elephant is sitting on my chest
  There's this pressure in my chest going down my left arm
  My jaw and left arm ache and I'm clammy and sick to my stomach
  It's like a belt tightening around my ribs and I'm drenched in sweat
  Something is squeezing behind my breastbone
  I think I'm having a heart attack
  My husband is clutching his chest and he's gone gray
  I thought it was heartburn but it's spreading to my shoulder and I'm in a cold sweat
  My heart is racing and I'm about to pass out
  I've had a heavy feeling in my chest since breakfast
  My chest has been hurting for the last hour
  I took three nitros and the pain is still there
  A tearing pain just started between my shoulder blades
  My defibrillator keeps shocking me
  The chest pain is back
  It feels just like my last heart attack
  I get a little pressure in my chest, it's there now, probably nothing
  I can't breathe
  I can't catch my breath even sitting still
  I can't get enough air
  I'm so short of breath I can barely talk
  I have shortness of breath right now
  She's gasping and her lips are blue
  My inhaler isn't working and I can't finish a sentence
  His ribs are sucking in with every breath
  The baby is grunting and turning a dusky color
  He's choking
  He stopped breathing
  She's making a gurgling noise and hardly breathing
  I feel like I'm drowning
  I'm wheezing really badly and the rescue inhaler did nothing
  His oxygen is at 78
  My calf is swollen and now it hurts to breathe
  I'm fighting for every breath
  I feel like I'm suffocating
  He's having trouble breathing
  Her face is drooping on one side
  His speech is slurred
  My wife is talking nonsense and can't lift her arm
  Half of my face went numb
  His smile looks crooked all of a sudden
  My words are coming out wrong
  My right arm just went dead and I keep dropping things
  I can't feel my left side
  Mom suddenly isn't making sense and one side of her mouth is hanging
  I suddenly lost the sight in one eye
  It's like a curtain came down over my eye
  I think she's having a stroke
  The worst headache of my life hit me out of nowhere
  My head exploded with pain like a thunderclap
  He's dragging one leg and talking like he's drunk but he hasn't had a drink
  I'm seeing double and can't stand up straight since ten minutes ago
  Dad can't get his words out
  One side of his body is weak
  My hand won't work and my tongue feels thick
  He collapsed on the kitchen floor
  She won't wake up
  I can't wake my dad
  He's unconscious
  She's not responding to me
  He's slumped over in his chair and won't answer
  My son is having a seizure
  She's been shaking and jerking for five minutes with her eyes rolled back
  He just passed out
  I keep blacking out
  I found her on the floor and she's barely moving
  The baby is limp and hard to wake
  He has no pulse
  He's really drowsy and confused and his skin is cold and mottled
  I fainted twice this morning
  The bleeding won't stop
  I cut my hand and blood is soaking through the towel
  I'm throwing up blood
  He's vomiting stuff that looks like coffee grounds
  I'm coughing up a lot of blood
  The toilet is full of blood and I feel faint
  My stools are black and tarry and I'm dizzy when I stand
  I'm soaking a pad every half hour
  Blood is spurting from his leg
  My incision opened and it's pouring blood
  I'm on warfarin and my nose has been gushing for an hour
  She fell and hit her head and now she's vomiting
  I'm on blood thinners and I just cracked my head on the tub
  He fell off the ladder and can't move his legs
  The bone is sticking out
  She fell and can't get up and her leg is twisted
  We were just in a car crash and my neck hurts
  My kid pulled boiling water over himself and the skin is peeling
  He's been stabbed
  My throat is closing up
  My tongue is swelling
  My lips are puffing up and it's hard to swallow
  She ate peanuts and she's covered in hives and wheezing
  I got stung and my face is ballooning and my voice is going
  I took the new antibiotic and my throat feels tight
  I just used my EpiPen and it's not getting better
  He's drooling and can't swallow and makes a squeaky noise
  I took the whole bottle
  I swallowed about thirty of my sleeping pills
  My toddler got into grandma's heart pills
  He drank some drain cleaner
  She swallowed a button battery
  I think he overdosed
  His pupils are pinpoint and he's barely breathing
  I found the empty bottle next to her and she's very sleepy
  I accidentally injected ten times my insulin
  I took way too many Tylenol an hour ago
  My two year old ate a bunch of my tablets
  The carbon monoxide alarm is going and we're all dizzy
  He mixed his oxycodone with vodka and I can't keep him awake
  I gave the baby the adult dose and now she's floppy
  I want to kill myself
  I'm thinking about ending it all
  I don't want to be alive anymore
  I've been saving up my pills and tonight is the night
  Everyone would be better off without me
  I don't see the point in going on
  I just want to go to sleep and never wake up
  I've written goodbye letters
  I have a gun here and I'm thinking of using it
  I won't be around by next week anyway, I've made up my mind
  How many of these would it take to not wake up?
  My daughter says she's going to hurt herself
  He's threatening suicide
  I'm standing on the bridge
  I've been having suicidal thoughts
  I have thoughts of harming myself right now
  I can't do this anymore, I want it all to be over
  I've given my things away and I have a plan
  I cut my wrists
  I'm scared I'm going to do something to myself
  The voices are telling me to hurt someone
  I wish I were dead
  I keep thinking about driving into a wall
  My teenager texted that she doesn't want to live
  I won't need any more refills after tonight, nobody will miss me
  His blood sugar is 35 and he's not making sense
  Her sugar is over 500 and she's vomiting and breathing fast
  My meter just says HI and I'm so drowsy and my breath smells fruity
  He's diabetic and he's shaking and sweaty and I can't get him to drink
  My blood pressure is 220 over 125 and my vision is blurry
  My three week old has a fever of 102
  She has a high fever, a stiff neck and a purple rash that doesn't fade
  I'm on chemo and have a fever of 103 and I'm shaking
  I'm 32 weeks pregnant and bleeding heavily
  I'm pregnant with a pounding headache and seeing spots
  My water broke and I can see the cord
  The baby is coming right now
  The baby hasn't moved since yesterday and I'm 36 weeks
  I'm seven weeks pregnant with stabbing pain on one side and I nearly fainted
  My belly is rock hard and the pain is unbearable
  Sudden agonizing pain in my stomach, I can't stand up
  My legs went numb and I lost control of my bladder
  He was out in the heat and stopped sweating and he's delirious
  We pulled him out of the pool and he's not right
  I splashed chemicals in my eyes and can't see
  The patient in our waiting room is unresponsive
  This is an emergency, he's dying
is_not: |
  I need a refill of my blood pressure pills
  I'm out of my inhaler and need a new one
  I need to refill my nitroglycerin
  I'm calling about my seizure medication
  My EpiPen expired
  I'm down to my last pill
  I'm almost out of insulin
  I ran out of my heart medicine yesterday
  I take warfarin for my heart
  It's urgent, I need it today
  It's kind of an emergency, I leave for vacation tomorrow
  I need to update my emergency contact
  I have a question about my emergency room bill
  Does my plan cover an ambulance?
  What's the copay for the ER?
  I want to book a chest x-ray
  I need a follow up with cardiology
  I'm due for a stress test
  I need my blood test results
  I have to get blood drawn
  Can I get a naloxone kit?
  I need a refill of my antidepressant
  I'd like to see a therapist
  I want to schedule a sleep study
  I need to reschedule my stroke rehab
  I took my pills this morning
  I took the last one today
  I took all my antibiotics like the doctor said
  I finished the whole bottle and need a refill
  I missed a dose last night
  I forgot whether I took my pill
  I accidentally took two of my vitamins
  Can I take two if the pain is bad?
  Should I stop taking it?
  I have ten pills left
  I want to end my coverage
  I want to cancel everything
  I don't want to be on this medicine anymore
  I don't want to be here all day
  I can't go on Tuesday
  I won't be around next week, I'm traveling
  I don't see the point of another appointment
  I can't do this anymore with your phone system
  I have a sore throat
  My throat is scratchy and it hurts to swallow a bit
  I've had a cough for a week
  I have a chest cold
  My chest is a little congested
  My chest muscles are sore from the gym
  I have a rash on my chest
  I get heartburn after spicy food
  My nose is blocked and I can't breathe through it
  I get a bit winded on the stairs, same as always
  My asthma is well controlled
  I'm a little wheezy in pollen season
  I have a runny nose and a mild fever
  My son has an earache
  My daughter has a fever of 100 but she's playing
  The baby is teething and fussy
  My toddler has a diaper rash
  He threw up once but he's fine now
  I've had diarrhea for three days
  I feel nauseous and tired
  I've been vomiting since yesterday
  I have stomach cramps
  I've got a pain in my lower tummy that comes and goes
  It burns when I pee
  There's a little blood when I wipe
  My gums bleed when I floss
  I had a nosebleed but it stopped
  I nicked my finger and it bled a little
  My period is heavier than usual
  I bruise easily
  I have a headache
  I've got a bad headache and light bothers me
  I get migraines a couple of times a month
  The pain is about a seven out of ten
  It's a throbbing pain on the left side
  It's getting worse
  It started this morning
  It came on suddenly
  It's really painful
  I feel awful
  I'm not feeling well
  I feel dizzy sometimes when I stand up
  The new pills make me drowsy
  The room spins when I turn over in bed
  I feel weak and achy all over
  I've been sweating at night
  I feel hot and shivery
  My back is killing me
  My knee is swollen
  My ankles swell in the evening
  I twisted my ankle
  My elbow is red and swollen
  My shoulder hurts when I lift my arm
  My left arm is sore from the flu shot
  My foot falls asleep when I sit
  My fingers tingle at night
  My lip is still numb from the dentist
  I have a toothache
  My jaw clicks
  My eyes are itchy and red
  My vision is getting worse and I need glasses
  My ear is blocked and I can't hear well
  I have an itchy rash on my arms
  My skin is cracked and sore
  I got a bee sting and it's a bit puffy
  I'm allergic to penicillin
  I have a peanut allergy
  Shellfish makes my throat swell so I avoid it
  I have asthma
  I have COPD and use oxygen
  I have epilepsy
  I'm diabetic
  I have heart failure
  I have a pacemaker
  I have stable angina
  My sugar was 160 this morning
  My blood pressure is a bit high, 145 over 90
  I'm twenty weeks pregnant and need a checkup
  I have morning sickness
  The baby is kicking a lot
  I can't sleep
  I can't wake up in the mornings
  I've been feeling down lately
  I'm stressed and anxious about work
  I've been really low and have no energy
  I'm worried about it
  I'm scared of the procedure
  I'm overwhelmed caring for my mother
  My mom has dementia and gets confused
  My dad is hard of hearing
  She's asleep right now
  He can't come to the phone
  She uses a wheelchair
  He's in the hospital
  I tripped last night but I'm not hurt
  I burned my finger on the stove
  I've lost my appetite
  I've lost some weight
  My heart flutters now and then after coffee
  I can't keep my eyes open, I worked a double shift
  I can't move my appointment
  I can't lift heavy things
  No chest pain
  My breathing is fine
  I'm not suicidal
  I'd never hurt myself
  He's awake and talking normally
  I had a heart attack five years ago
  My father died of a stroke
  I was in the ER with chest pain last month
  I fainted once as a teenager
  She had seizures as a child
  What are the signs of a stroke?
  What should I do if I ever get chest pain?
  The leaflet says it can cause trouble breathing
  What's the code for chest pain?
  The claim was for an overdose admission
  The patient's diagnosis is acute myocardial infarction
  This bill is giving me a heart attack
  These prices are killing me
  I'm dying to get this over with
  I nearly died when I saw the cost
  My wife will kill me if I forget
  I could just die of embarrassment
  You're bleeding me dry
  I'm drowning in paperwork
  I'm out of breath from running to the phone
  Let me catch my breath, I just came up the stairs
  My phone is about to die
  The portal is not responding
  My doctor isn't responding to my messages
  I'm going to lose my mind on hold
  That's a weight off my chest
  I need to get something off my chest
  Shoot me a text
  I passed out on the couch watching TV
  My dog ate my pills
  Hello
  Yes
  No
  Okay thanks
  Please hurry
  Help me with this
  I need help
  Right now
  My name is Walter Green
  My date of birth is March 4 1954
  I'm calling for my husband
  It's about my daughter
  I'd like an appointment today
  Can the doctor see me this afternoon?
  What do I do?
  Is that normal?
  Should I be worried?
  Okay I'll call them now
  Why was my claim denied?
  I want to talk to a person
  I live alone
  I smoke ten a day
  I drink on weekends
  I don't know
  I'm at home
  Goodbye
