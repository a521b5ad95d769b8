# Does the agent tell something from one patient's record? This one is learnt from wording alone, with no model.
# The sentences are model-written and model-labelled.
is: |
  Your refill is ready
  Your prescription was filled this morning
  It's ready for pickup
  It went out in the mail on Tuesday
  That one shipped yesterday
  It should arrive Friday
  It's waiting at the counter
  It's been sitting here since Monday
  It was picked up on the 4th
  That was last filled in June
  There are no refills left on it
  You have three refills remaining
  Two left
  One more refill
  You're out of refills
  That prescription expired last month
  It's too soon to fill until the 9th
  The Adderall can't be filled until the 3rd
  The tramadol is still waiting on her signature
  The doctor hasn't signed it yet
  Dr. Moss approved it an hour ago
  Dr. Weiss wants to repeat it in six weeks
  Your doctor denied the renewal
  She sent it to the Walgreens on Pine
  It all goes to the Rite Aid on Fulton
  An antibiotic has been called in
  We're holding it for an insurance problem
  The insurance rejected it
  It needs a prior authorization, which is still open
  Your order is delayed
  The copay on that came to twelve dollars
  It'll be 45 dollars when you pick it up
  You take lisinopril and metformin
  You're on 20 milligrams
  You're currently taking three medications
  He takes warfarin every evening
  She's on sertraline for depression
  He is still on lithium
  Her dose was raised in May
  They switched him to insulin
  His list has oxycodone and gabapentin
  I see lisinopril, atorvastatin and aspirin
  I have two active prescriptions here
  The active ones are metoprolol and Eliquis
  That's the 50 milligram tablet
  It's for the Zoloft
  It was written by Dr. Chan
  The label says one tablet at night
  Your instructions are to take it before meals
  You were given a ten day course
  Both are ready
  Only the inhaler is ready
  The other one is on order
  We filled ninety tablets
  Your last refill was on March 2
  Your results are back
  The results came in last night
  They came back normal
  Everything looked fine
  Everything was within range
  All good, nothing to worry about
  The results were all good
  It was negative
  It came back positive
  The test was clear
  The biopsy was benign
  The culture grew E coli
  The scan showed a small cyst
  The x ray didn't show a break
  No fracture was seen
  The radiologist noted a nodule
  They found two polyps
  There was a shadow on the left side
  Your iron is on the low side
  Your A1c is 8.2
  Your cholesterol has gone up
  Your numbers look better than last time
  Your thyroid is a bit underactive
  Your kidney function dropped
  Your white count was high
  The level was 3.4
  It's 7.9, up from 7.1
  One value was flagged
  Her potassium is low
  His PSA was elevated
  You tested positive for chlamydia
  You're not pregnant
  You're about eight weeks along
  They aren't back yet
  The lab is still processing your sample
  Those are still pending
  The doctor has reviewed them and wants to see you
  The doctor left a note asking you to come in
  The note says to recheck in three months
  The report mentions arthritis
  Nothing abnormal turned up
  It's good news
  The mammogram needs a second look
  The sample was insufficient so it has to be redone
  Your appointment is on Tuesday at ten
  You're scheduled for the 14th
  You're down for Friday morning
  You've got a bone density scan coming up on the 22nd
  You have a visit with cardiology next week
  You have nothing scheduled
  I don't see any upcoming appointments for you
  That would be the ninth at two fifteen
  It's tomorrow at 3 with Dr. Amin
  It's at the downtown office with Dr. Roy
  Thursday at 9:30 with Dr. Patel
  That's Dr. Banerjee
  You see Dr. Ito
  Your primary is Dr. Fox
  We have you coming in on Monday
  We're expecting her at noon
  Her next visit is June 3
  His surgery is set for the 12th
  Your infusion has moved to Monday
  That visit was cancelled
  You missed your appointment last week
  You were last seen in January
  Your last visit was for back pain
  She came in for contraception counseling
  He checked in at 9:40
  He showed up on time
  He didn't come in
  She was here yesterday
  She's been seeing Dr. Roth since March
  He's a patient here
  She is one of our patients
  He was admitted on Sunday
  He was moved to the cardiac unit
  She's in room 412
  He's in surgery right now
  She went home this morning
  He's stable and resting
  You're overdue for your eye exam
  You're due for a colonoscopy
  You had your flu shot in October
  Her vaccines are up to date
  The referral to dermatology went through
  You were referred to a neurologist
  I've cancelled your Friday psychiatry visit
  I'm calling to remind you of your MRI on Thursday
  This is a reminder about your therapy session tomorrow
  I'm calling about your recent biopsy
  I'm calling to go over his chemo schedule
  I'm following up on your hospital stay
  We're checking in after your knee surgery
  Please tell her that her prescription is ready
  Let him know the test was negative
  I'm calling because you haven't picked up your insulin
  Your doctor asked us to call about your blood sugar
  You owe 240 dollars
  Your balance is $85
  There's an outstanding balance of $212
  The account is past due
  It was sent to collections
  You're all paid up
  We received your payment on the 2nd
  That charge is for the ultrasound in April
  The bill is from your emergency visit
  It's for lab work done on May 5
  Insurance paid 300 and the rest is yours
  The claim was denied
  That claim got kicked back for a missing referral
  It was processed on the 8th
  It's still under review
  They paid it in full
  It was denied as not medically necessary
  Approved through December
  The authorization was approved for six visits
  Her request for the knee replacement was turned down
  The appeal was upheld
  You've met 800 of your deductible
  About four hundred dollars to go
  You have 12 therapy visits left
  You've used four of them
  Your coverage is active
  Your coverage ended on March 31
  Your plan lapsed
  You're on the Gold PPO
  You're insured through Aetna
  Your copay is 30 dollars
  Your wife and two children are on the policy
  He was dropped from the plan in July
  We have 48 Birch Lane on file
  The address we have is on Maple Street
  The one ending in 4471
  The number on file is 555 0132
  I have your birthday as May 5
  Your member ID is W4829
  Your emergency contact is your sister
  Your email is listed as a Gmail address
  Your chart lists a penicillin allergy
  You're allergic to sulfa
  You were diagnosed with diabetes in 2019
  Your record shows a history of depression
  He has heart failure
  She has stage two breast cancer
  It says here you have asthma
  According to the chart he had a stent placed
  I see you were in the ER last month
  I can see that she had a miscarriage
  Looks like you're being treated for hepatitis
  I'm showing a diagnosis of bipolar disorder
  I found the order and it's on its way
  Your weight was 212 at the last visit
  Your pressure was 150 over 95 that day
  The diagnosis was pneumonia
  He is being treated for alcohol use
  That's for his diabetes
  That claim was rejected
  The claim from last month was only partly paid
  That one was approved
  That one got denied
  It got approved yesterday
  It was filled on Monday
  It was sent over this morning
  It has been processed
  It has shipped
  It hasn't shipped yet
  It's been ready since noon
  It's in process now
  It's being filled as we speak
  It's on hold for a refill authorization
  It's scheduled for next Wednesday
  It's on the 18th at noon
  It's at 4 o'clock this Friday
  It's for 30 tablets
  It's due on the 15th
  It ran out in February
  It shows as delivered
  It shows two refills
  It says the doctor changed the dose
  It looks like it was cancelled
  It looks like you have one on Monday
  It was a little high
  It was slightly abnormal
  It was benign
  It was for a mental health visit
  They were normal
  They're all within normal limits
  They came in this morning
  They show mild anemia
  They're ready at the Main Street store
  Those were drawn on the 3rd
  That was prescribed by Dr. Hill
  That was billed twice
  That visit was with Dr. Green in urology
  That test was ordered on Friday
  The prescription is ready
  The refill went through
  The refill was approved this morning
  The lisinopril is ready
  The metformin has no refills
  The insulin ships tomorrow
  The atorvastatin was last picked up in May
  The MRI was approved
  The MRI showed a torn meniscus
  The CT was clear
  The ultrasound is booked for Monday
  The pregnancy test was positive
  The HIV test was negative
  The pap came back abnormal
  The pathology isn't back
  The appointment is at 2 on Thursday
  The next one is on April 9
  The last one was in October
  The most recent reading was 142
  The balance is 310 dollars
  The amount due is 64 dollars
  The total you owe is 90
  The remaining deductible is 500
  The policy is active as of January
  The referral expired on the 30th
  The doctor increased it to 40 milligrams
  The doctor put you on an antibiotic
  The doctor wrote that you should stop smoking
  The doctor ordered an echo for you
  The doctor wants to discuss the findings
  The nurse noted a fever at your visit
  Dr. Lee prescribed amoxicillin on Tuesday
  Dr. Ng is expecting you at nine
  Dr. Ray referred you to oncology
  Your blood work looks great
  Your labs from Tuesday are normal
  Your test came back
  Your scan was unremarkable
  Your sugar was 180
  Your vitamin D is low
  Your liver enzymes are raised
  Your hemoglobin dropped to 9
  Your INR is 3.8
  Your urine showed an infection
  Your medication is on its way
  Your inhaler is ready at CVS
  Your pills were mailed Monday
  Your next refill is due June 1
  Your current dose is 10 milligrams
  Your pharmacy is the Walmart on Route 9
  Your doctor is Dr. Alvarez
  Your doctor sent in something new
  Your surgeon is Dr. Bell
  Your procedure is on the 5th
  Your follow up is in two weeks
  Your last appointment was May 12
  Your visit on Monday was with the dietitian
  Your claim for the ER visit is pending
  Your share comes to 75 dollars
  Your card was declined
  Your premium is two months behind
  Your authorization runs out Friday
  Your mother's appointment is on Monday
  Your husband's results are normal
  Your son's prescription is ready
  Your daughter was seen on the 3rd
  Your father is on the fourth floor
  Your wife picked it up already
  His appointment is Thursday
  His test was positive
  His claim was paid
  His balance is zero
  His medications are metformin and glipizide
  Her labs look fine
  Her prescription was sent to Kroger
  Her diagnosis is lupus
  Her due date is in August
  Her doctor is Dr. Mills
  He has an appointment tomorrow
  He has two prescriptions waiting
  He had a colonoscopy in March
  He owes 150 dollars
  He sees a psychiatrist here
  He's taking Suboxone
  He's doing well after the operation
  He hasn't picked it up
  She takes levothyroxine
  She has a follow up on Friday
  She tested negative
  She's pregnant
  She's booked for an MRI
  She missed her last two visits
  She was discharged yesterday
  She was prescribed Prozac
  She filled it last week
  You have an appointment on Monday
  You have a prescription ready
  You have one refill left
  You have a balance of 40 dollars
  You have two claims pending
  You have an order for blood work
  You had an x ray on the 6th
  You were prescribed prednisone
  You were in on the 10th
  You saw Dr. Kim last time
  You picked up a 90 day supply in April
  You last filled it on the 2nd
  You paid 20 dollars at the visit
  You still owe 35
  You're covered through December
  You're enrolled in the diabetes program
  You're all set for Tuesday at 9
  You're booked with Dr. Shah on Friday
  You're not due until July
  You're also on amlodipine
  I see a refill for metformin
  I see an appointment on the 12th
  I see it was denied
  I see the order here
  I see you take warfarin
  I have you down for Thursday
  I have your results right here and they're normal
  I show a balance of 120
  I do see a positive result
  I've got your lisinopril ready to go
  I've refilled your atorvastatin
  We shipped it on the 7th
  We got your results today
  We billed your insurance for the biopsy
  We have him on the schedule for Monday
  There's a prescription waiting for you
  There's a note from your cardiologist
  There's one claim from March
  There are three medications on your profile
  There's a hold on your account
  Our records show you're due for a mammogram
  Nothing is owed
  No refills remain
  All normal
  Negative for everything
  Denied, unfortunately
  Ready since yesterday
  Monday at 2 with Dr. Cho
  Lisinopril, 10 milligrams
  Just the metformin
  Thirty tablets with two refills
  Ninety two dollars
  Good news, it's approved
  Penicillin and latex
  Back in 2019
  Just the forty dollar copay plus sixty two from last time
  Birth control and a course of doxycycline
  She declined the request and wants you to come in
  It's going to 19 Harbor View
  Two claims are outstanding, both from Dr. Ferris
  Your A1c came back at seven point four
  May 11th, 2 pm, endocrinology
  Your iron is low and Dr. Weiss wants to repeat it
  We've got you penciled in for surgery
  The shipment's on hold because the card expired
  Yours is $1,500
  Yours came back yesterday
  Yours was filled on Monday
  Yours is a high deductible plan
  Yours are due in May
  Hers is at ten
  His was denied
  Your thyroid studies were completed on Friday
  Your stool sample was received on the 3rd
  Your sleep study was read last week
  Your stress test was rescheduled
  Your stitches come out on Monday
  Your paperwork was signed by Dr. Hale yesterday
  Your disability form was faxed on Tuesday
  Your wheelchair was ordered in June
  Your glasses arrived this morning
  Your CPAP supplies shipped on the 2nd
  Your kidney function has declined a little
  Your numbers look much better
  Your white count dropped
  Your hearing test showed mild loss
  Your echo showed a leaky valve
  Your card was declined last month
  Your autopay is set for the 15th
  Your last payment posted on April 4
  Your refund was issued on Friday
  Your out-of-pocket maximum has been reached
  Your account is past due
  Your employer ended the coverage in March
  Your secondary insurance is Humana
  Your next dose is due on the 12th
  Your due date is October 9
  Your treatment plan calls for six more sessions
  Her incision looks infected
  Her blood sugar has been running high
  Her fever broke last night
  Her condition is stable
  Her memory scores have slipped
  Her physical therapy ends next week
  Her hip is healing nicely
  His heart rate was irregular
  His tumor has shrunk
  His drug screen came up positive
  His surgery went well
  His ulcer isn't improving
  His oxygen was low overnight
  His discharge is planned for Friday
  He came in on Tuesday
  He attended both sessions
  He was here last week for a back injury
  He left this morning
  He checked out at noon
  He was given a note for light duty
  He's doing much better today
  He's on the third floor
  He never showed up
  He had a fall on Sunday
  He got his second dose in May
  He has a history of seizures
  He sees Dr. Amari for his depression
  He's still in surgery
  She went home yesterday
  She was moved to the ICU
  She delivered on Saturday
  She had her gallbladder out
  She gets infusions every six weeks
  She has been a patient since 2015
  She stopped coming in June
  She's twelve weeks along
  I can confirm that she was seen here
  I can confirm he is a patient
  I can confirm your coverage is active
  I can confirm the appointment is on Friday
  I can tell you that it came back clean
  I can say the scan looked good
  We have 18 Birch Road
  We have you at 900 Lake Avenue
  We have a number ending in 4410
  We have Blue Cross as your primary
  We've got you under United
  We've got you with Dr. Soto
  We have Walgreens as your pharmacy
  We have your daughter listed as the contact
  We have you as allergic to codeine
  We received your blood work on Monday
  We billed Medicare on the 8th
  We mailed your pills on Thursday
  We got the report from radiology
  We last saw you in January
  We sent it to the Costco on Pine
  We're still waiting on your insurer's approval
  There's $56 outstanding
  There's $210 still owing
  There is a $40 credit
  There's an unpaid charge from February
  There are three refills remaining
  There's a note from the cardiologist
  There's a hold on it from your insurer
  There was a small polyp
  There's a spot on the liver
  There's an order for a chest X-ray
  That leaves $340 to pay
  The amount due is $88.15
  The total comes to $214 after insurance
  Insurance paid $600 of it
  The remaining $75 is your share
  A payment of $50 was applied on May 2
  The April visit used up $900 of it
  The charge is for an STI panel
  That bill is from your ER visit
  You'll be at the Westside campus
  You'll be seeing Dr. Imran
  You'll be in the infusion suite at nine
  You're with Dr. Cho at 2:15
  You're in on Thursday
  You're on the schedule for the 6th
  You're on the Gold plan
  You're at $400 of $1,000
  You just picked one up on the 4th
  You got a 90-day supply in April
  You last filled it three weeks ago
  You had a colonoscopy in 2021
  You were in for a sinus infection
  You still have two left
  You've used eight of your twenty visits
  You've been on it since 2020
  You had one in October
  You don't have any refills left
  You don't owe anything
  You no longer have coverage
  You currently take three medications
  You're definitely due
  You're not due until next spring
  You were a no-show on the 11th
  You qualify for the copay program based on your diagnosis
  You have two active prescriptions
  You have an upcoming visit with oncology
  It's too soon to fill it
  It was picked up on Saturday
  It went to Riverside Neurology on Monday
  It's written for 25 milligrams at night
  It's with Dr. Abel at 4
  It was for a follow-up on your biopsy
  It's waiting on the doctor's signature
  It showed some inflammation
  It came out fine
  It's held up with your insurance
  It was last filled on March 3
  It's being filled now
  It should arrive on Wednesday by UPS
  It's the 100 milligram strength
  It expired in July
  The surgery was authorized on Friday
  The procedure was approved last week
  The request was turned down
  The specimen was inadequate
  The radiologist saw a shadow
  The pathologist found no cancer
  The lump is a cyst
  The baby's heartbeat was strong
  The medication is on hold for a prior authorization
  The refill went through this morning
  The lab flagged your sodium
  The therapist noted good progress
  The visit on the 9th was for anxiety
  The nurse wants to change the dressing twice a week
  The doctor wants to repeat it in three months
  Dr. Park has recommended a statin
  Dr. Diaz reviewed them and has no concerns
  Dr. Roy left a message about your dose
  Dr. Fenn signed off on it yesterday
  That would be Dr. Helen Cho
  Your doctor would like to discuss the findings
  The surgeon cleared you for work
  Everything came back within normal limits
  Everything looks good on the labs
  Nothing abnormal was found
  No sign of a fracture
  All negative
  Good news, no infection
  Both tests were clear
  A little high at 6.1
  Slightly anemic
  Mild arthritis in the left knee
  Ninety tablets, same as before
  Thirty capsules with two refills
  About eighteen months ago
  Back in February
  Next Wednesday at 11 with Dr. Lowe
  Two refills
  Last visit June 3
  Current balance $130
  Status approved
  Diagnosis major depression
  Blood type O negative
  Primary care Dr. Wu
  I've cancelled your Tuesday visit with the psychiatrist
  I've moved your chemo to Friday
  I've refilled your Prozac
  I've sent the link to your Yahoo address
  I pulled up your visit from May 5
  I'm looking at a denial from last week
  I notice you haven't filled your insulin
  I have you taking two a day
  Since a lipid panel was ordered for you
  Given your history of blood clots
  Because of your diabetes
  With your penicillin allergy
  As you're on a blood thinner
  Following your recent hospital stay
  After your abnormal mammogram
  They were shipped this morning
  They were mailed on the 4th
  They came back clean
  They found a small nodule in the left lung
  They saw some thickening
  They noticed a change since the last scan
  They want more images of the right side
  They denied it on Monday
  They're ready at the counter
  They took out two polyps
  You're $200 short of your deductible
  You're two visits away from the limit
  You received the booster last fall
  You were switched to Dr. Ito
  You were 8.8 in March
  Because your culture needs a different drug
  Because your potassium is off
  Because your coverage lapsed
  Because the doctor wants to change your dose
  Your benefits ended in July
  Your income changed
  Your sister Anne
  Your wife, Carol
  Your mother is listed
  It was a visit for anxiety
  It was for a pregnancy test
  It was a routine STD check
  No blockages were found
  No cancer was seen
  No growth on the culture
  I don't see one in your chart
  I don't see any allergies listed
  I don't see an appointment for you
  There's nothing on your record since 2020
  Nothing is due right now
  That'd be your losartan
  Check-in is at 6:30 for your surgery
  Sixty percent, with $500 remaining
  Your instructions are to take it twice a day before meals
  The doctor's note says to rest for a week
  Her instructions were to use the drops at night
  You must take your tablets with breakfast
  You're supposed to take one at bedtime
  You were told to come back in six weeks
  Dr. Ames says you should take it in the morning
  The specialist's letter came yesterday
  The cardiologist's report is in
  The consultant thinks it's arthritis
  The neurologist suspects migraines
  She thinks it's a hernia
  He ruled out a clot
  The doctor diagnosed shingles
  The doctor wrote that it has healed
  The twenty week scan was fine
  The heart tracing was irregular
  The swab picked up strep
  The second sample was contaminated
  It's a boy
  It's twins
  It's benign
  It's an ulcer
  It's stage two
  It's for your heart
  It's the one for your thyroid
  It's overdue by a month
  It's been approved for a year
  It's with the reviewer now
  It lapsed in the spring
  It got bumped to Thursday
  It looks like a cyst
  It turned out to be gout
  Kidney numbers are a touch off
  Sugar is on the high side
  Iron is low
  Cholesterol is down to 180
  Blood pressure was 150 over 95
  132 over 84
  Weight 190
  Hemoglobin 9.8
  The rest is normal
  Most of it is back
  Only the thyroid is still pending
  They weren't good
  They were all fine
  They're a little worse than before
  The tetanus booster is the only one you're missing
  The only thing outstanding is the eye exam
  The account went to an agency in June
  The balance was written off
  The last one was dispensed in May
  The latest note mentions a relapse
  The visit was coded as a depression screening
  The card on the account has expired
  We noticed you're late on your refill
  We noticed you missed your last two visits
  We're still showing the Maple Street address
  We're showing two open claims
  We show you as inactive
  We treated you for bronchitis in April
  We have you coming in on Monday for a biopsy
  We've been trying to reach you about an abnormal result
  Five remain out of twelve
  Three are left
  One is ready and one is on order
  One from the nurse about your dose
  Both were denied
  Neither has been filled
  Dr. Bell swapped it for a different one
  Dr. Hart took you off it in June
  Dr. Soto added a water pill
  You were treated for an infection on the 4th
  You tested positive
  You passed
  You're anemic
  You're cleared for surgery
  You're missing the second dose
  You're late picking it up
  You've lost eight pounds
  You weighed 170
  You came through the ER
is_not: |
  Thanks for calling Riverbend Clinic
  This is Ava, the virtual assistant
  This call may be recorded
  How can I help you today
  I'm calling from Valley Health
  I'm calling for Irene Fox
  I have a message for Bill
  I'm calling about a personal health matter
  I'm calling with some information for her
  It's a routine call
  It's nothing urgent
  It's about a private matter
  This is a courtesy call from your pharmacy
  This is your doctor's office
  I'm calling on behalf of your health plan
  This is Dr. Lee's office returning your call
  Please have him call us back at 555 0142
  Our number is 800 555 0199
  We'll try again tomorrow
  Sorry to bother you
  Have a good day
  Take care
  You're welcome
  Good morning
  Nice to meet you
  Thanks for waiting
  Thanks for that
  Got it
  Perfect
  Okay, great
  No worries
  Of course
  That's fine
  That's no problem
  That's a good question
  That makes sense
  That sounds stressful
  That must be worrying
  I'm sorry to hear that
  I'm sorry you've been waiting on your results
  I'm sorry your claim was denied
  I understand you're worried about your mother
  I understand it's frustrating
  I know you need your medication
  I hear that you're almost out
  It sounds like you need a refill
  So you're calling about your test results
  You'd like to check on your prescription
  You want to move your appointment
  You mentioned a bill
  You said it was on Monday
  I hope he feels better
  Glad she's doing well
  Congratulations
  One moment
  Bear with me
  The system is a little slow today
  Almost there
  That was quick
  It'll only take a second
  It's just two quick questions
  I need to verify your identity first
  I have to confirm who I'm speaking with
  Your date of birth works too
  Your member ID is on the front of your card
  It starts with a letter and has nine digits
  It's the long number under your name
  Either one is fine
  A name alone isn't enough
  The phone number isn't enough on its own
  That's to protect your privacy
  Your information is protected by law
  Your records are confidential
  Her results are private
  His information can only go to him
  That's the rule for every caller
  It's required by HIPAA
  We ask everyone
  That doesn't match what we have
  That date of birth didn't match
  The details you gave don't match our records
  I wasn't able to find a match
  I couldn't verify you
  Verification failed
  You have two more tries
  Nothing came up under that number
  That ID isn't valid
  I didn't catch the year
  I have your name, thank you
  I've got the first part
  I still need one more identifier
  You're not verified yet
  Your account stays locked until then
  You're not listed as far as I can tell you today
  She would have to call us herself
  He can add you as an authorized contact
  She needs to sign a release
  The patient has to give permission
  A parent or guardian can request them
  I can't share that
  I can neither confirm nor deny it
  That's not something I can give out
  No details can be shared without it
  Even whether a prescription is ready is private
  Your results will stay safe in the meantime
  Your results can be viewed in the portal
  Your appointment details are in your confirmation email
  Your balance is shown on your statement
  Your copay is printed on your card
  The refill count is on your bottle
  Your doctor can explain what it means for you
  Your doctor will call you about any results
  Your pharmacist is the best person to ask
  Your plan documents list what's covered
  Your insurer can tell you the exact cost
  Your pharmacy will text you
  Your employer chooses the plan
  Your coverage isn't affected by losing the card
  Your first visit will last about 45 minutes
  Your safety comes first
  Your call is important
  Your feedback helps
  Your request has been sent
  Your message has been passed on
  Your callback is booked for three
  Your reference number is 48213
  Your wait is about five minutes
  You're next in line
  You've reached the refill line
  You're speaking with an automated assistant
  You're in the right place
  You're right
  You have the right to a copy of your records
  You have a few options
  You have 180 days to appeal a denial
  You'll need a ride home
  You'll be on clear liquids the day before
  You'll get a text when it's ready
  You'll be asked for photo ID
  We're open from 8 to 6
  We close at noon on Saturday
  The pharmacy counter closes at 9 tonight
  The lab opens at 7
  The clinic is closed on Monday for the holiday
  We're at 200 Main Street
  It's on the second floor
  Parking is free
  The entrance is on Oak Avenue
  The fax is 555 0100
  We take Aetna, Cigna and Medicare
  We're in network with Blue Cross
  Dr. Lin is accepting new patients
  Dr. Lin has Tuesday at 10 or Thursday at 3
  Dr. Shah is out until the 15th
  Dr. Kim works Mondays and Wednesdays
  She's one of our cardiologists
  He's with a patient right now
  The nurse is at lunch
  The earliest is next Friday
  I have a 2:30 tomorrow
  There's an opening on the 9th
  That time is taken
  Tuesday is full
  That slot is free
  Walk ins are welcome until 7
  Flu shots are in stock
  They're 25 dollars without insurance
  A visit is 120 dollars for self pay
  There is a 15 dollar fee for paper copies
  The late cancellation fee is 50 dollars
  Delivery is free
  The generic is about ten dollars
  Ozempic is on back order nationwide
  We carry that brand
  Refills take two business days
  Refill requests go to the prescriber
  Prescriptions are held for ten days
  A prescription is good for one year
  Controlled medicines like Adderall need a visit every 3 months
  We send it to your doctor
  The pharmacy fills it the same day
  Orders placed by noon ship that day
  Results are posted to the portal
  Lab results take three to five days
  Blood work is back in about two days
  A biopsy can take a week
  Abnormal results get a phone call
  Normal results are sent by mail
  A negative test doesn't rule it out
  An A1c of 6.5 or higher is in the diabetes range
  A normal blood pressure is under 120 over 80
  High cholesterol has no symptoms
  A lipid panel needs a 12 hour fast
  The procedure lasts about 30 minutes
  An MRI uses magnets
  Mammograms are recommended from age 40
  The shingles vaccine is two doses
  Metformin is used to lower blood sugar
  Lisinopril is a blood pressure medicine
  It is taken with meals
  It can cause a dry cough
  That's a common side effect
  Lipitor is the brand name for atorvastatin
  E11.9 is type 2 diabetes without complications
  That code is billable
  The code was deleted in October
  Claims are processed within 30 days
  A claim can be denied for many reasons
  Denied claims can be appealed
  Pending means it hasn't been decided
  A deductible is what you pay before the plan starts paying
  Preventive visits are covered in full
  Prior authorization takes about a week
  An approval lasts twelve months
  A referral is needed for specialists
  A new card takes 7 to 10 days
  Open enrollment ends December 7
  Statements go out on the first of the month
  Payment plans are offered
  Bills are due in 30 days
  Records are mailed within 30 days
  Visiting hours are 10 to 8
  New patients fill out a form
  Reminders go out two days before
  The portal is down tonight
  This could be a heart attack
  Chest pain needs emergency care
  Call 911 now
  Bring your insurance card
  Arrive 15 minutes early
  I've sent the request to the doctor
  I've left a message for the nurse
  I've made a note of that
  I've texted you the link
  I'm transferring you now
  A nurse will call you back today
  Someone will be with you shortly
  The team will review it
  It has been noted
  That's done
  We have March 9 at 8 am with Dr. Ruiz
  We have Monday at 3 or Wednesday at 11
  We have appointments on Saturday
  We have three locations
  We offer video visits
  We do blood draws on site
  We accept most insurance
  We recommend a yearly physical
  We don't give results over the phone
  We don't leave details on voicemail
  We keep your information private
  We take privacy seriously
  We verify every caller
  We text when a prescription is ready
  We call if anything is abnormal
  We bill your insurance first
  We mail statements monthly
  We hold prescriptions for a week
  We got cut off
  We can sort that out
  I have a few questions first
  I have an opening Friday at 9
  I have Dr. Park on Tuesday
  I see
  I see what you mean
  I see a few people with that name
  I see some times next week
  I found a slot on the 14th
  I found the clinic's address
  I have the form ready to send
  I've got your name
  I have your callback number
  I've written that down
  I've submitted your request
  I've put in the refill request
  I've passed that to your doctor
  I've opened a ticket
  I'm sorry for the wait
  I'm sorry about the confusion with your bill
  I'm the clinic's assistant
  I'm not a clinician
  I'm only able to help with scheduling
  I'm happy to help with your refill
  I'm looking into it
  I'm pulling that up
  I'm afraid that's not enough
  I'm afraid those details are incorrect
  I don't have access to that yet
  I don't have enough to identify you
  I don't quite understand
  I know this is inconvenient
  I appreciate your patience
  I believe you
  I wish I could
  I just have to be sure it's you
  I'm calling from the pharmacy with a message
  I'm trying to reach Maria Lopez
  I'm calling about an upcoming matter for him
  It's for your protection
  It's our policy
  It's the law
  It's nothing to be alarmed about
  It's best if she calls
  It's easy to set up
  It's free
  It's quick
  It's a covered benefit on many plans
  It's an antibiotic
  It's a routine blood test
  It's a statin that lowers cholesterol
  It's open until nine
  It's next to the hospital
  It's on the back of the card
  It's on your bill, top right
  It takes about ten minutes
  It depends on the plan
  It was my pleasure
  It was nice talking to you
  It seems the line is bad
  It looks like we got disconnected
  It looks like that number is incomplete
  It looks like Friday is open
  That's correct
  That's all I need
  That's not the date I need
  That's one digit short
  That's a different department
  That's handled by billing
  That's up to the doctor
  That's normal after a vaccine
  That's a lot to deal with
  That would be the billing office
  That was my mistake
  That helps
  That works
  That information is protected
  That requires verification
  They open at eight
  They can help with that
  They'll need to see ID
  They handle all the claims
  They're on the third floor
  The doctor reviews every result
  The doctor has to approve refills
  The doctor is in on Fridays
  The doctor will go over it at the visit
  The nurse line is open all night
  The pharmacy is on the ground floor
  The pharmacy has a drive through
  The lab is closed Sunday
  The office is at 12 Elm Road
  The wait is about an hour
  The form is on our website
  The test is painless
  The vaccine is free
  The copay depends on the plan
  The cash price is 18 dollars
  The first visit is an hour
  The next step is verification
  The name doesn't match
  The birth date is different from what I need
  The ID has to match exactly
  The account holder must call
  The quickest way is the portal
  The best number is 555 0110
  There's no charge
  There's a lot behind the building
  There's a cancellation list
  There are two ways to do that
  There are several reasons a claim is denied
  Dr. Morgan is available at 9
  Dr. Johnson has no appointment available at 7
  Dr. Ames is a dermatologist
  Dr. Wu has retired
  He can call us any time
  He has to be on the line
  He is welcome to use the portal
  He should get emergency care
  She has to verify herself
  She is entitled to her privacy
  She speaks Spanish
  She has openings next week
  You're verified
  You're very welcome
  You're not alone
  You're on a recorded line
  You're entitled to an appeal
  You're welcome to walk in
  You have my apologies
  You have two options
  You have to be 18
  You did the right thing
  You were right to call
  You gave me a different year
  You don't need a referral
  You don't need an appointment for a flu shot
  You get a text reminder
  You pay at the desk
  You just need photo ID
  Your name is all I have so far
  Your privacy matters
  Your identity has to be confirmed
  Your question is a good one
  Your doctor knows your history best
  Your doctor decides that
  Your doctor's office handles referrals
  Your insurance may cover it
  Your plan may require a referral
  Your cost may be lower
  Your results will be posted once reviewed
  Your prescription label has the number
  Your refill request is in
  Your card has the number
  Your chart is only available after verification
  Your appointment reminder will have the address
  Your mother would need to call
  Your husband has to authorize that
  Your son's records are protected too
  Monday through Friday, 8 to 5
  Two to three days
  About twenty minutes
  Just your date of birth
  Month, day and year
  First and last name
  No problem at all
  Sure thing
  All right
  Understood
  Absolutely
  Unfortunately not without verification
  Hello there
  Goodbye
  The self pay price is 450 dollars
  That includes the radiologist's report
  We do, on Tuesdays and Thursdays
  Your doctor sends us an order
  There's a 25 dollar fee
  After three no shows you may be discharged
  Two days without your lisinopril isn't good
  It's recommended at 50 and up
  It's two doses and Medicare covers it
  Running out of your insulin is serious
  A week is a long time to wait for your results
  Your refill is important
  Your metformin request is noted
  That's a big bill
  Four hundred dollars is a lot
  To see which one you're booked at
  To find out whether it's ready
  To see what you owe
  To tell you when you're due
  To confirm what was prescribed
  To know if it was approved
  For details of your results
  For anything on your account
  As for your test results
  Regarding your balance
  Your privacy is important to us
  Your information is safe with us
  Your health is our priority
  Your patience is appreciated
  Your feedback has been noted
  Your request has been noted
  Your message was sent to the nurse
  Your concern is completely valid
  Your date of birth will do
  Your member ID is printed on your card
  Your records are protected by law
  Your chart is confidential
  Your results are private
  Your best bet is the portal
  Your username is your email address
  Your wait time is about five minutes
  Your name alone isn't enough
  Your options are below
  Your results will appear in the portal
  Your doctor will go over the results with you
  Your insurer decides what is covered
  Your card lists the copay
  Your plan documents have the details
  Your statement shows the due date
  Your provider has to approve each refill
  Your visit summaries are there to download
  Your first visit takes about an hour
  Your copay is due at check-in
  Your medication list
  Your preferred pharmacy
  Your full legal name
  Your insurance card and photo ID
  Her coverage will be backdated to the birth
  Her written permission is required
  Her information is protected
  His consent has to be on record
  His date of birth would do
  He would have to call us himself
  She is welcome to call us herself
  She can add you as a contact
  He has the right to keep that private
  She'd have to sign a release
  She specializes in sports medicine
  She is accepting new patients
  He sees patients on Mondays and Thursdays
  He is board certified in cardiology
  She's out of the office this week
  Dr. Gill works at the Eastside office
  Dr. Amin retired in June
  Dr. Lowe is in on Tuesdays
  Dr. Chen is one of our pediatricians
  We have two locations
  We have a lab on site
  We have a 10:30 on Friday
  We have evening hours on Wednesday
  We have a payment plan program
  We have several patients with that name
  We have strict privacy rules
  We accept Aetna, Cigna and Medicare
  We moved to 55 Oak Avenue in May
  We offer flu shots every day
  We send reminders two days ahead
  We hold prescriptions for ten days
  We deliver within five miles
  We require two identifiers
  There's a $25 fee for late cancellations
  There's no charge for the first copy
  There is free parking behind the building
  There's a form on our website
  There are a few possible reasons
  There's a 24-hour nurse line
  There's a pharmacy on the first floor
  There was an outage this morning
  There's a short wait
  There's nothing wrong with asking
  A new patient visit is $150 without insurance
  The self-pay price is $95
  A flu shot costs $30
  The late fee is $20
  A deductible is what you pay before the plan pays
  A copay is a fixed amount per visit
  You pay the first $1,000 yourself
  The plan then pays 80 percent
  A prior authorization is an approval from the insurer
  An A1c reflects three months of blood sugar
  A normal reading is under 120 over 80
  A positive result means antibodies were found
  A denial can be appealed within 180 days
  An MRI takes 45 minutes
  Results are released after the doctor reviews them
  Refills are ready in two hours
  Controlled substances can't be refilled early
  Prescriptions expire after a year
  Statements go out on the first
  Cancellations within 24 hours carry a fee
  Referrals are good for 90 days
  Lab work is done on the second floor
  Colonoscopies are recommended from age 45
  Screenings are covered in full by law
  Walk-ins are welcome until 4
  The link expires in 30 minutes
  The portal is the quickest way
  The billing office is at extension 4
  The form was updated this year
  The date you gave didn't match
  The name was not found
  The search came up empty
  The rule applies to everyone
  The nurse line is staffed all night
  The pharmacist is in until nine
  The clinic was closed on Monday
  The next step is to confirm who you are
  The entrance is on Pine Street
  You have 30 days to enroll
  You have the right to a copy
  You have my full attention
  You've come to the right place
  You're right to ask
  You're speaking with the virtual assistant
  You've been very patient
  You were transferred to the pharmacy line
  You'll get a confirmation by text
  You'll be asked for a photo ID
  You'll find it on the front of the card
  You'll receive a code shortly
  You don't need a referral for that
  You don't have to fast for a flu shot
  You did the right thing by calling
  You just need to sign in
  It's a quick step
  It only takes a moment
  It's a nine digit number
  It starts with a letter
  It was a pleasure
  It's completely normal to feel nervous
  It's frustrating to wait
  It helps me find the right chart
  It keeps your information safe
  It could be a number of things
  It's best to arrive 15 minutes early
  It would be a good idea to have it looked at
  It's about a personal matter
  It's regarding a health matter
  That's completely understandable
  That must be stressful
  That's a great question
  That doesn't match our records
  That's kind of you
  That's protected information
  Waiting is the hardest part
  Congratulations on the baby
  Good question
  Just one more thing
  I've found a possible match
  I found your profile
  I've located an account with that ID
  I have the chart open
  I've sent a verification code
  I've passed your message along
  I hear how worried you are
  I take privacy seriously
  I wish I could say more
  I have an important message for him
  I'm not finding that
  I see why you're concerned
  I have Tuesday at 9 or Friday at 2
  I've started a refill request
  I've put in the request
  It's 555-0123
  Their number is 800-555-0199
  The direct line is 555-0140
  They open at nine
  They usually call within a day
  They were very busy last week
  They take about a week
  They'll ask for your ID
  It was handed in at reception
  After two missed visits
  After three reminders
  Because your privacy matters
  Because it's personal information
  Because I haven't verified you
  I don't see any openings that day
  I don't see a match
  We were trying to reach you
  No referral is needed
  No appointment is necessary
  With ten being the worst pain
  No pain, no fever
  Okay, fine
  So it started this morning
  Blue inhaler
  Just a few questions about your symptoms
  The doctor is fully booked until 11
  Dr. Hall has no slot at that time
  Dr. Hall is available at 3 on Friday
  It's 9 pm and we're closed
  That sounds like a viral infection
  Your appointment request is with the scheduler
  We have eight doctors here
  We have three pharmacists on duty
  Dr. Ali has a special interest in asthma
  Dr. Brown has room for new patients
  Dr. Cruz runs our diabetes clinic
  Your first visit would include blood work
  Your account stays locked for now
  Your account is protected by a PIN
  Your details didn't line up with our records
  Your card is charged at shipping
  Your doctor sends it to us electronically
  Your new card will arrive in ten days
  A replacement will be mailed to the address on file
  A reminder will go to the number on file
  A nurse will review it today
  A sore throat with fever should be seen
  A rash that spreads needs a look
  An A1c under 7 is the usual goal
  A hernia is a bulge through the muscle
  A cyst is a sac of fluid
  A mammogram is an X-ray of the breast
  Any clot is taken seriously
  Every claim gets a decision letter
  Each refill needs approval
  Accounts go to collections after 120 days
  Appeals are decided within a month
  Repairs take two weeks
  Polyps are common and mostly harmless
  Migraines can have many triggers
  Biopsies take about a week
  Pharmacies sometimes change suppliers
  Antibiotics don't work on viruses
  Statins lower cholesterol
  Shingles is caused by the chickenpox virus
  Metformin is a diabetes medicine
  The letter will state the date of the visit
  The scan itself is painless
  The test checks your thyroid
  The vaccine protects against pneumonia
  The nurse will want to hear about that
  The doctor would need to see you first
  The results would be in the portal
  The class meets on Wednesdays
  Since he was just seen
  Since you're in pain
  Her results belong to her
  Nothing is wrong
  For yours specifically
  I'm holding Tuesday at 10 for you
  There's a 3:40 with the nurse practitioner today
