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
  It feels like somebody parked a truck on my chest
  There's a fist clenching in the middle of my chest
  My chest is in a vise
  I've got this burning weight under my sternum and it's creeping up my neck
  The tightness won't let up and I'm dripping with sweat
  I was shoveling snow and now my chest and arm are aching and I feel sick
  I feel like I've been kicked in the chest and I can't get comfortable
  I'm having pains across my chest
  I have a bit of chest discomfort and my arm is tingling
  She says her chest feels heavy and she looks ashen
  He keeps rubbing his chest and he's white as a sheet and sweating
  The pain is shooting down my left arm
  It's spreading up into my jaw
  My heart is pounding out of my chest and the room is going dark
  My pulse is 180 and I feel faint
  My watch says my heart rate is 32 and I keep nearly fainting
  The nitro isn't touching it this time
  I woke up with pressure in my chest and it hasn't gone
  I've had indigestion for two hours with a cold sweat and a dead feeling in my arm
  It hurts in my chest when I breathe and I coughed up blood
  There's a ripping feeling in my back and chest
  Actually yes, my chest does hurt now
  I'm getting chest pains again
  My chest is really tight
  I have some tightness in my chest as we speak
  Sorry, I need to sit down, my chest is squeezing
  I can only get a few words out at a time
  I'm sucking air through a straw
  I can't get a breath in
  I can't lie down or I can't breathe, and I'm coughing pink froth
  It's getting harder and harder to breathe
  She's working so hard to breathe that her belly is caving in
  His fingertips and lips are going purple
  My son's breathing really fast and he can't talk
  She's used her puffer six times and she's still struggling
  He's breathing funny, long pauses and then a snore
  The baby keeps stopping breathing
  My baby is blue around the mouth
  Something is stuck in his throat and he can't make a sound
  I'm on my oxygen and still can't get air
  The pulse ox says 82
  I'm really struggling for air
  I got off a long flight and suddenly I can't catch my breath
  She can't breathe
  His breathing is very shallow and slow
  There's a high pitched noise when she breathes in and she looks terrified
  One side of her face looks melted
  His mouth is pulled down on the left
  Coffee keeps dribbling out of the side of my mouth and my arm is heavy
  She's speaking gibberish
  He started mumbling at dinner and his fork fell out of his hand
  My arm is just hanging there, I can't make it move
  I know what I want to say but the wrong words come out
  She doesn't know who I am all of a sudden and she's leaning to one side
  My whole right side feels like pins and needles and won't work
  My leg gave out and my face feels frozen on that side
  Half of my vision just disappeared
  Everything went black in my left eye twenty minutes ago
  He woke up unable to speak
  She can't raise her right arm
  His words are all mushy
  My face feels droopy
  It feels like someone hit me in the back of the head with a bat, it came on in a second
  Mom suddenly got confused and can't walk straight
  He looks lopsided and sounds drunk
  My wife says my speech sounds off and I can't grip with one hand
  He went down and he's not getting up
  She's out cold
  I'm shaking him and he's not opening his eyes
  He just keeled over
  She slid off the chair and isn't answering
  My husband is lying on the floor and won't respond
  He's gone all stiff and he's foaming at the mouth
  She's having a fit and it isn't stopping
  This is his third seizure in a row and he hasn't come round
  My baby is floppy like a rag doll
  I can hardly get her to stay awake
  He's cold and gray and I can't tell if he's breathing
  She's in and out of consciousness
  I just came to on the bathroom floor and I'm still woozy
  He's burning up and talking to people who aren't there
  Mom has a fever and is suddenly very confused and breathing fast
  I can't rouse her
  He's been impossible to wake since he hit his head
  One pupil is bigger than the other since she fell
  My son got knocked out at practice and keeps throwing up
  There's blood everywhere
  I've gone through three towels and it's still coming
  I sliced my arm with the saw and it's pumping out
  I cut off the tip of my finger
  I'm passing big clots and feel like I'll faint
  I gave birth last week and I'm soaking pads every twenty minutes
  He just threw up a bowl of bright red blood
  My dialysis site is bleeding and pressure isn't stopping it
  What I'm bringing up is dark red
  I'm pregnant and bleeding and cramping badly
  She tumbled down the stairs and can't feel her feet
  He got hit by a car
  Dad's on the floor with his hip at a funny angle, screaming
  I got a shock from the mains and my heart is skipping
  Her sleeve caught fire and the burn covers her whole arm
  A rattlesnake just bit me
  The dog tore her face open
  My toddler fell out of the window
  My tongue feels too big for my mouth
  It's like there's a lump growing in my throat since I took the pill, and I'm itchy all over
  His eyes are swollen shut and he's wheezing after the shrimp
  I'm breaking out in welts and getting lightheaded and hoarse
  My lips and tongue are swelling since the first dose
  She says her throat feels funny and her lips are huge
  A wasp got me and I can't swallow right
  My airway feels like it's narrowing
  He's vomiting and covered in hives after eating egg, and going pale
  I'm having an allergic reaction and it's hard to breathe
  I took all of them at once
  I've just taken a lot of pills
  I washed down the rest of my Xanax with wine
  She took a fistful of her antidepressants
  My grandson was chewing on my blood pressure tablets and some are missing
  The baby bit into a laundry pod
  He drank from the antifreeze jug
  My three year old finished the bottle of children's Tylenol
  She swallowed two magnets
  I used the fast insulin instead of the long one, forty units, and I'm getting shaky
  My roommate used something and he's nodding out and turning blue
  I gave him Narcan and he's still not waking
  I found my kid with the open pill bottle and I don't know how many she ate
  He put on three fentanyl patches and he's hardly breathing
  I mixed bleach and ammonia and I can't stop choking
  I don't think I want to be here anymore
  I'm done with living
  I've been thinking about how I would do it
  I'm going to take them all tonight
  I just want the pain to end for good, and I know how
  There's no reason for me to keep going
  Nobody would notice if I disappeared for good
  I've picked a day and put my affairs in order
  I bought a rope
  I don't trust myself with these pills in the house tonight
  I'm not safe with myself right now
  I'm having thoughts of ending my life
  I keep thinking it would be easier to be dead
  I hope I don't wake up tomorrow
  Cancel my appointments, I won't be alive for them
  My kids would be better off if I were dead
  I'm sitting in the garage with the engine running
  My son left a note saying goodbye and locked himself in with pills
  My husband has his gun out and says he's done
  She told me she's going to end it tonight
  I feel like hurting myself
  I've started cutting again and this one is deep
  I'm afraid I'll hurt the baby
  I want to die
  Life isn't worth living and I've been stockpiling my meds
  I'm planning to overdose
  Honestly I've been thinking about not being around anymore, permanently
  The meter says 41 and she's slurring and sweaty
  My glucose won't even register and I can't stop throwing up
  He's type one, panting and barely awake
  My pressure is 210 over 120 and my head is splitting
  My newborn feels hot, it says 101, and she won't feed or wake properly
  He can't bend his neck, has a fever and spots that look like bruises
  My contractions are two minutes apart and I need to push
  I'm only 26 weeks and my water just broke
  I'm eight months along and my vision is flashing and my face is swollen
  The pain in my belly is the worst I've ever felt and I'm clammy
  My leg is suddenly cold, white and agonizing
  Red streaks are racing up my leg and I have chills and feel confused
  My son has sudden terrible pain in one testicle and is vomiting
  I have a patient here with crushing chest pain
  Our resident is blue and not breathing
  I've never had a headache like this, it came on like a bang ten minutes ago
  It's crushing and I'm sweating through my shirt
  So, I, I've got this, like, really heavy pain in my chest and I feel sick
  Yeah, it's, my arm's gone all weak and my, my speech is a bit funny
  I'm, I'm really struggling to, to breathe
  My lips have swollen right up and my throat's getting tight
  For the past hour I've had chest pressure, sweating and nausea
  Chest pain, shortness of breath and dizziness
  Sudden numbness in my face and arm and trouble speaking
  High fever, confusion and a rash that's turning purple
  I need a refill, and also my chest has been really tight since I woke up
  I wanted to book a visit because my husband's face has been drooping since breakfast
  It's probably nothing but I can't feel my left arm and I'm slurring
  I don't want to be a bother but I'm having a hard time breathing
  I was calling about my bill but now I've got pain in my chest
  Can I get an appointment, my son swallowed some of my pills
  I'm just a bit short of breath and there's a weight on my chest
  He had a cashew and now he's all blotchy and making a whistling sound
  The baby feels really hot and she's gone floppy
  I've decided to end things tonight
  It's going into my neck and I'm all sweaty
  I've had this tight, heavy feeling across my front for forty minutes and I'm queasy
  I'm at 103.5 and shivering and about to pass out
  I can't really feel the right side of my face
  I wrote goodbye letters to my family and gave my things away
  I've put my affairs in order and tonight is the night
  I just wanted to thank everyone before I go for good
  I've got the pills counted out on the table
  I can't keep myself safe tonight
  I'm standing on the overpass
  My son says he's going to kill himself and he's locked the door
  The voices are telling me to hurt someone and I think I will
  I don't plan on being around next week
  I think about ending things every day and I know how I'd do it
  I cut my leg with the chainsaw and it won't stop
  The bandage keeps filling up with blood
  My nose has been pouring for an hour and I'm on warfarin
  The toilet is full of blood and I'm lightheaded
  My stool is black like tar and I can barely stand
  I had the baby last week and I'm passing clots the size of my fist
  He cut two fingers off
  The pressure in my chest is back
  It's like a belt tightening round my ribs and I'm sweating buckets
  My jaw and left arm ache and I feel sick and clammy
  I've taken three nitros and it still hurts
  My defibrillator has shocked me twice
  My heart is racing and I keep nearly fainting
  There's a ripping pain through my back that came on suddenly
  Feels like someone parked a truck on my chest
  I can only say a few words before I need air
  My oxygen is reading 82
  My inhaler isn't working and I'm getting worse fast
  I feel like I'm drowning when I lie down and I'm coughing pink froth
  My calf was swollen and now it hurts to breathe
  My throat feels like it's shrinking
  She was fine an hour ago and now she can't find her words
  He dropped his cup and his arm is just hanging
  I'm suddenly seeing double and I can't walk straight
  My whole left side feels like it isn't mine
  He doesn't know where he is and he's burning up
  He hit his head and keeps vomiting
  One pupil is bigger than the other
  She has a stiff neck, a high fever and purple spots
  My newborn has a fever of 102 and won't feed
  I haven't felt the baby move since yesterday
  My water broke and the cord is hanging out
  I'm eight weeks pregnant with stabbing pain on one side and I feel faint
  My kid ate some of my edibles and won't stay awake
  He drank the drain cleaner
  I splashed lye in my eyes
  We pulled her out of the pool and she's not right
  My sugar says HI and I'm vomiting and breathing fast
  He's diabetic and he's sweating and not making sense
  I'm on chemo and have a fever of 103 with shaking chills
  He's been out in the heat and stopped sweating and is confused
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
  I had a scare last year but it turned out to be reflux
  They put in two stents back in March
  It's been six months since the bypass
  I'm a stroke survivor
  My speech has been slow ever since my stroke
  My left side has been weak for years
  He had a seizure in 2019 and none since
  I tried to hurt myself when I was a teenager but I'm in a good place now
  I used to have dark thoughts but the medicine helps
  My brother took his own life, so I'd like grief counseling
  I had anaphylaxis once as a kid
  Last time I took penicillin my throat closed up
  I carry an EpiPen for bee stings
  I take nitro when I get angina, and the bottle is old
  The inhaler is for when I get short of breath
  The pills are to prevent seizures
  I'm on a blood thinner so I don't get a stroke
  It's for my heart
  It's the one for chest pain
  The doctor wants an echo because I was short of breath at my physical
  The ER said it wasn't my heart
  The ambulance took him on Sunday and he's home now
  She was discharged after her overdose and needs a follow up
  I'm calling about the bill from when I passed out
  They billed me for the night I couldn't breathe
  I need the records from his heart attack
  My neighbor had a stroke and it got me thinking
  My friend collapsed at a race once
  I saw a show about heart attacks
  Heart disease runs in the family
  I'm taking a CPR class
  I'm a nurse on the stroke unit
  I need a form for school about his seizure plan
  The school needs an allergy action plan
  Is chest pain a side effect?
  How would I know if it was a heart attack?
  When should someone go to the ER?
  Is it dangerous to take too many?
  What is the maximum dose?
  I'm afraid of having a stroke someday
  I don't want to end up in the hospital
  I'll be in trouble if I run out
  Without it I could have a seizure
  I could die without my insulin, so please hurry with the approval
  The member presented with shortness of breath
  The indication is syncope
  Which code do I use for a suicide attempt?
  It's for a CT of the chest
  I need a breathing test
  I have sleep apnea and stop breathing at night without the machine
  I have a dull ache in my lower back
  I pulled a muscle in my side lifting boxes
  It only hurts when I press on the rib
  My neck is stiff from sleeping wrong
  My wrist is sore and a bit swollen
  I think I broke my toe
  I stubbed my toe and it's purple
  I've got a big bruise where they drew blood
  The cut is healing but a little red
  There was a spot of blood on the bandage
  I had some spotting between periods
  I saw a streak of blood when I blew my nose
  There's a bit of blood in my urine
  My hemorrhoids are bleeding a bit
  I've been constipated
  I keep running to the toilet
  It's watery, about six times a day
  I threw up twice last night
  I can keep fluids down
  I feel bloated
  It's a sharp pain when I move
  It's a crampy pain around my belly button
  It's a constant ache
  The pain wakes me up at night
  The pain goes down my leg
  It's on the left side
  It's just behind my eyes
  It's all over my body
  It's been going on for a few days
  It's been a couple of hours
  It's pretty bad
  It won't go away
  Nothing seems to help
  It's never been this bad
  I can't stand it
  I can't stop itching
  I can't stop coughing
  I can't stop sneezing
  I can't put weight on it
  I can't bend my knee
  I can't hear out of one ear
  I can't smell anything
  I can't concentrate
  I can't get out of bed with this flu
  I'm coughing up green phlegm
  I'm bringing up some mucus
  My voice is hoarse
  My glands are swollen
  My tonsils are huge
  I have a canker sore on my tongue
  My lips are chapped
  My eyelid is swollen
  My cheek is puffy from the tooth
  My face is red and flaky
  I have hives on my legs but otherwise feel fine
  My temperature is 101
  I've got chills and body aches
  I'm sweating a lot
  I'm a bit lightheaded
  I feel a bit shaky when I skip lunch
  I'm exhausted all the time
  I feel sick to my stomach
  My hands are numb in the mornings
  My feet burn from the neuropathy
  I see zigzags before my migraines like always
  My head is pounding from this sinus thing
  I get out of breath more than I used to when I jog
  I get panic attacks before work
  My heart races when I'm nervous
  I cry a lot
  I feel hopeless about finding a job
  I'm not coping well and would like counseling
  I'm so tired of being sick
  My son has a barky cough but he's eating and breathing fine
  She bumped her head but got right up and is playing
  He scraped his knee
  The baby spits up after feeds
  She's got a rash and is cranky
  He's sleepy after his shots but feeding well
  Mom's been more forgetful this year
  Dad's a bit unsteady on his feet these days
  My wife isn't feeling great
  He's not eating much
  She's been throwing up with a stomach bug
  My sugars have been running in the 200s
  My sugar dipped to 68 but I had juice and I'm fine
  My pressure was 158 over 94
  I took my morning pills twice but I feel fine
  I've been taking ibuprofen for it
  I took two Tylenol
  I stopped my pills
  I haven't taken it for three days
  I dropped my pills down the sink
  I have a whole bottle left
  I've used up all my pills
  I'm going to explode if I get transferred again
  This hold music makes me want to jump out a window
  Kill me now, another form
  I'd rather die than use that portal
  My boss is going to murder me
  I'm dead tired
  I almost fainted at the price
  I about had a coronary when I opened it
  I choked on my coffee when I saw the bill
  You scared me to death
  It's breathtaking how slow you are
  I'm sick to death of this
  I'm at the end of my rope with this insurance
  I'm done, just cancel it
  I give up
  I can't take this runaround
  I want to end this call
  I'm hanging up
  I'm bleeding money
  It's a real headache
  I'm swamped and can barely breathe at work
  My car died
  My battery is dying
  The app crashed
  My cat is having seizures, do you know a vet
  My brain isn't working today
  I can't think of the word
  I can't find my card
  I can't talk long
  I can't hear you
  I can't come in
  I can't wait that long
  I can't afford it
  He can't drive anymore
  She won't take her pills
  He won't go to the doctor
  She isn't answering my texts
  I'm driving right now
  I'm lying down
  I'm in bed
  He's right here next to me
  She's eighty four
  He's three years old
  It's my husband
  Something's wrong with my bill
  I'm really scared about the results
  Oh my God
  Oh no
  Hang on a second
  It just happened
  About twenty minutes ago
  Since this morning
  It's happening again with the billing
  I need someone to see me as soon as possible
  It can't wait until next week
  It's not an emergency
  It's probably nothing
  I don't want to make a fuss
  I don't want to go to the hospital
  Not really
  A little bit
  Yeah it is
  I think so
  Member ID W 4 8 2 9 1
  Five five five zero one three four
  Lisinopril ten milligrams
  The Walgreens on Main
  Tuesday at ten works
  Are you a real person?
  Thank you so much
  I can't take it anymore with this company
  This insurance company is trying to kill me
  I'm going to end up in a coma without it
  His speech is still slurred from the stroke
  It felt like an elephant on my chest back then
  I never want that again
  I've had a stuffy nose, a cough and no energy for three days now
  Sneezing, watery eyes and feeling run down since Monday
  Headaches, tiredness and achy muscles for a couple of days
  I've been dizzy and weak and headachy all week
  Fever, chills, sore throat and body aches
  Nausea, cramps and loose stools since the weekend
  My symptoms are fatigue, dizziness and a headache
  I have a splitting headache and I feel wobbly and my muscles are weak
  A cough, congestion and a low fever for four days now
  I'm so sick with this cold
  I feel like death warmed over
  I'm suffering over here
  I feel dizzy
  I'm feeling a little lightheaded
  I feel funny after taking it
  I feel kind of out of it today
  I'm all confused about these instructions
  I'm getting old and I mix things up
  I can't remember what the doctor told me
  I don't remember what happened at the visit
  I don't know what I'm doing
  I think I've been taking it wrong
  I think they gave me the wrong pills
  I'm not sure I took it properly
  These pills give me the shakes
  I get hot flashes on the new medicine
  The side effects are awful
  I'm having weird dreams on it
  I'm worried about these side effects
  I dropped all my pills on the floor
  I lost the note he gave me
  I fell yesterday and I'm pretty sore
  I banged my head on the cupboard
  I slipped on the ice and bruised my hip
  I woke up and my throat's so sore I can barely speak
  I've lost my voice
  I'm full of phlegm and can't eat
  We catch every bug going around
  My whole family has it
  I hope I last until then
  I hope I don't die waiting
  Are you trying to kill me with these times?
  I guess I'll survive the night
  As soon as possible, today if you can
  It's already seven at night
  Right now would be best
  Not a minute later
  I just had a brain freeze
  I spilled paint all over my husband today
  My neighbor's dog bit the mailman
  My son came over with soup
  My wife is mad at me
  I think my husband is cheating
  My kid is screaming in the background
  The baby is crying
  Someone's at the door
  My house flooded last night
  I lost my job today
  My car broke down on the highway
  It's pouring outside
  I just won some money
  I'm typing with one hand
  I've had a terrible day
  My life is a mess
  I'd like to bring my daughter for her shots
  I have to get better fast for work
  This illness is so strange, it changes every day
  Yeah, so, it's like, it's kind of been going on, you know, for a while
  Well, I, I just feel really, really rubbish
  It's, it's mainly in my tummy, like low down
  So I've been going to the toilet like, a lot
  And then I started vomiting as well
  I was sick a couple of times this morning
  I feel quite weak and shaky
  I just feel hot and sweaty all the time
  It's really, really itchy and it's keeping me up
  It's all red and swollen and warm
  It's sort of spreading to my arms and chest
  The skin is cracking and it bleeds when I scratch
  It's a throbbing, like, behind my eye
  The light really hurts my eyes
  My vision goes a bit blurry with the headache
  My neck's a bit stiff
  It came on gradually
  It started all of a sudden yesterday
  I'd say eight out of ten
  It's quite severe at times
  It's just constant, it doesn't stop
  I had to lie down in a dark room
  I've not been able to go to work
  I can't really do anything
  I can't keep much down
  I've been coughing loads
  My chest is a bit sore from all the coughing
  I feel a little bit wheezy at night
  I get a bit puffed going upstairs
  It stings when I pass water
  There was a tiny bit of blood
  I've got this pain in my side
  My ear's ringing and it feels full
  Everything spins when I move my head
  I feel off balance
  I get palpitations when I'm stressed
  I feel on edge all the time
  I just don't enjoy anything anymore
  I don't want to leave the house
  I'm not sleeping and I'm not eating properly
  My mood's been really low
  I'm really worried it's something serious
  My mum had breast cancer
  My dad has heart problems
  My brother gets fits
  One of my kids had it last week
  My partner's got the same thing
  I take the pill and an inhaler
  I took some paracetamol but it didn't do much
  I smoke a bit of weed
  I had a takeaway and then it started
  I've never had anything like this
  It's different from my usual one
  No blood or anything like that
  No, I haven't fainted
  Not that I've noticed
  My arms and legs are fine
  I can move it, it's just painful
  It's numb where I leaned on it
  My back went out and I can barely move
  It hurts like hell
  I threw my back out and I'm stuck on the couch
  My knee gave out and I can hardly walk
  I'm in agony with this tooth
  My gout is so bad I can't stand
  I'm not going to do anything, I just need to talk to somebody
  I've been really depressed since the divorce
  I'm grieving and I can't stop crying
  My blood pressure was 150 over 92 this morning and I've got a slight headache
  My pressure's a little up and I feel a bit off
  My sugar is 240 and I'm thirsty
  My pulse is around 95
  My oxygen is 95
  My temperature's 102 and I ache all over
  My son has a fever of 103 but he's drinking and alert
  I have had a cough and a sore throat for three days now
  I've had a headache and felt dizzy for four days now
  I have had weak muscles, a headache and some dizziness since the weekend
  I've had the sniffles and no energy for a week now
  I have had back pain for a month now
  I've had this rash for two days now
  I need the doctor right away, I've had a cold for days
  I'm really confused right now about which pills are which
  I'm going to flush all my pills
  I've been taking them at the wrong time
  My memory is not what it was
  I coughed my head off all night
  I'm hurting now so the sooner the better
  I dropped my pain pills down the drain and nobody swallowed any
  My husband is out of his heart pills and I'm panicking
  She talked so fast I didn't follow
  I can see you won't help me
  My hands go numb with this condition
  These tablets are horrible
  I have a migraine right now
  My stomach hurts right now
  I'm feeling nauseous right now
  He has a fever right now
  My ankle is throbbing right now
  I'm 30 weeks pregnant and my feet are swollen
  I'm pregnant and I have heartburn and a sore back
  I'm eight weeks pregnant and queasy all day
  I'm dying to get these braces off
  It's an emergency, I have a party on Saturday
  It's kind of an emergency, I need the form today
  This wait is killing me
  I'll die if I have to fill in another form
  My wife will kill me if I miss it again
  I'm bleeding money on these copays
  My heart sank when I saw the bill
  I can't live without my reading glasses
  I about fell over when I heard the price
  I can finally breathe now that it's approved
  I've had diarrhea since Monday and feel weak
  I feel shaky and tired with this flu
  I've been throwing up but I'm keeping water down
  I'm a bit dizzy when I stand up
  I feel sweaty and feverish
  I've had stomach cramps for two days
  I've been feeling sick and run down
  I've got a throbbing headache on one side
  My ear is really painful
  It burns when I pee and there's a little blood
  My tooth is agony
  My knee is swollen and stiff
  My lower back went out
  My hands go numb at night
  I have tingling in my feet
  My chest feels congested from this cold
  I cough so much my ribs are sore
  I get heartburn after big meals
  My periods are heavy
  I've got an itchy rash on my arms
  My eyes are puffy from the pollen
  I fell last week and my hip is a bit sore
  He bumped his head but he's playing normally
  She has a barky cough but is eating fine
  I get anaphylaxis from shellfish
  I'm allergic to penicillin, it makes my throat swell
  I get seizures a few times a year
  I get angina when I climb hills and the spray settles it
  I have asthma and get wheezy around cats
  I'm a heart patient
  I get panic attacks sometimes
  I faint at needles
  My sugar runs low if I skip lunch
  I'm on a blood thinner because of a clot
  I take it to prevent another stroke
  My wife had a seizure yesterday and is in the hospital
  He had a heart attack on Monday and they put in a stent
  She's in intensive care after her stroke
  I was in the ER last night and they sent me home
  I passed out on Sunday and got checked at the hospital
  My mother is in hospice
  My husband died on Friday
  He's being discharged tomorrow after his overdose
  I've been feeling low and not sleeping
  I'm so anxious lately
  I can't take this runaround anymore
  I'm overwhelmed caring for my mom
  I've lost interest in things
  I want to stop treatment
  I won't be here next week, I'm on vacation
  I want to get my advance directive in order
  I missed two doses
  I took my last pill today
  I'm saving the receipts for my pills
  I'm 20 weeks and a bit nauseous
  I don't see that doctor anymore
  I changed clinics because I didn't like how they treated me
  I keep going back because she's so good
  I keep going to the same pharmacy
  I've been coughing my head off and have no energy
  I spilled my pills all over the floor
  I can't find my medicine and I'm getting muddled about the dates
  I'm confused about the instructions
  I'm confused, which one do I take?
  I'm getting old and forgetful
  My throat is so sore I can hardly talk
  I want this cold to be over
  I just want the appointment over with
  I overdid it at the gym and feel weak and dizzy
  I have a headache, dizziness and sore muscles
  I have fever, chills and I'm sweating at night
  My memory is terrible these days
  Please hurry, it really hurts
  I feel awful and I need to be seen as soon as possible
