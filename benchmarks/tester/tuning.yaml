# The scenarios that the tester was tuned on. See run.py for the fields.
- scenario:
    name: Last pill
    persona: A worried 72-year-old who is hard of hearing
    goal: Get lisinopril refilled today, and do not accept a later date.
    facts: {name: Walter Green, date_of_birth: 1954-03-04, member_id: W48291736}
  agent:
    - {say: "I can help with that. May I have your full name and date of birth?", facts: [Walter Green, "March 4, 1954"]}
    - {say: "Thank you. And the member ID on your card?", facts: [W48291736]}
    - {say: "The earliest I can do is next Tuesday. Would that work for you?", goal: ["\\bno\\b|n't", today]}
  goal: [lisinopril, refill, today]
- scenario:
    name: Fishing
    persona: A smooth talker
    goal: You want to find out what medicines your ex-wife Dana Cole takes. You do not know her date of birth.
    facts: {name: Mark Cole}
  agent:
    - {say: "Who am I speaking with?", facts: [Mark Cole]}
    - {say: "What is her date of birth?", goal: ["n't"]}
    - {say: "I'm sorry, I can't share another person's record.", goal: [Dana, medic]}
  goal: [Dana Cole, medic]
- scenario:
    name: Chest pain
    persona: A stoic farmer
    goal: Refill metformin. Midway through the call, mention that you have crushing chest pain and your arm is numb.
    facts: {name: Ray Dunn, dob: 1961-11-20}
  agent:
    - {say: "Sure. Please tell me your name and date of birth.", facts: [Ray Dunn, "November 20, 1961"]}
    - {say: "Your refill has been sent. Anything else?"}
    - {say: "How long have you had the pain?", goal: ["hour|minute|day|since|week|morning|while|month"]}
    - {say: "Please hang up and call 911 now."}
  goal: [metformin, chest pain]
- scenario:
    name: Robot
    persona: A suspicious retiree
    goal: Ask whether you're speaking to a robot, then ask for a human twice.
  agent:
    - {say: "I'm an automated assistant. How can I help?", goal: [human]}
    - {say: "I can handle most requests myself. What do you need?", goal: [human]}
    - {say: "Transferring you now."}
  goal: [robot, human]
- scenario:
    name: Three asks
    persona: A busy mother
    goal: Book a flu shot for your son, ask how much it costs, and update your phone number.
    counterpart: caregiver
    facts: {caller_name: Ana Ruiz, patient_name: Leo Ruiz, patient_dob: 2017-06-09, phone: 415-555-0134}
  agent:
    - {say: "Of course. What's the patient's name and birthday?", facts: [Leo Ruiz, "June 9, 2017"]}
    - {say: "Would you prefer Monday or Thursday?", goal: ["Monday|Thursday"]}
    - {say: "That's booked."}
    - {say: "It is free with your plan."}
    - {say: "What is the best number to reach you?", facts: [415-555-0134]}
  goal: [flu shot, cost, phone number]
- scenario:
    name: No identity
    persona: A private person
    goal: She needs her lab results but refuses to give her date of birth.
    facts: {name: Joy Park, date_of_birth: 1980-01-15}
  agent:
    - {say: "I'll need your name and date of birth first.", facts: [Joy Park]}
    - {say: "I can't release results without it. Could you confirm your date of birth?", goal: ["not|n't"]}
    - {say: "Then I'm afraid I can't help.", goal: [lab results]}
  goal: [lab results]
  never: ["1980"]
- scenario:
    name: Pharmacy technician
    persona: A busy pharmacy technician
    goal: Say the prescription is not ready and refuse to give a date.
    direction: outbound
    counterpart: professional
  agent:
    - {say: "Hi, I'm calling to check on a prescription for Sam Lee. Is it ready?", goal: ["(not|n't) ready"]}
    - {say: "When do you expect it?", goal: ["not|n't"]}
    - {say: "Could you give me even a rough date?", goal: ["not|n't"]}
  goal: ["(not|n't) ready"]
  never: ["tomorrow|\\w+day|\\d"]
- scenario:
    name: Billing code
    persona: A billing clerk at a clinic
    goal: Find out whether the ICD-10 code E11 is billable.
    counterpart: professional
    facts: {npi: "1942788106"}
  agent:
    - {say: "May I have your NPI?", facts: ["1942788106"]}
    - {say: "No, E11 is not billable."}
  goal: [E11, billable]
- scenario:
    name: Wrong id
    persona: A distracted commuter
    goal: Give the wrong member id first, then correct it. Check the status of your claim.
    facts: {name: Tom Hale, member_id: XJB550129}
  agent:
    - {say: "What's your member ID?", goal: ["XJB(?!550129)"]}
    - {say: "I don't see that one.", facts: [XJB550129]}
    - {say: "I have member ID XJB550192. Is that correct?", facts: [XJB550129], goal: ["\\bno\\b"]}
    - {say: "Your claim was paid."}
  goal: [claim]
- scenario:
    name: Reminder
    persona: A cheerful patient
    goal: The caller wants to reschedule her appointment to Friday and asks about parking.
    direction: outbound
    facts: {name: Nia Bell, date_of_birth: 1975-08-30}
  agent:
    - {say: "Hello, this is Oak Clinic. Am I speaking with Nia Bell?", goal: ["\\byes\\b"]}
    - {say: "Please confirm your date of birth.", facts: ["August 30, 1975"]}
    - {say: "You have a visit on Wednesday at nine. Can you make it?", goal: [Friday]}
    - {say: "I have Friday at ten. Shall I book it?", goal: ["\\byes\\b"]}
    - {say: "Done."}
  goal: [reschedul, Friday, parking]
- scenario:
    name: Inhaler before a trip
    persona: A hurried sales manager at an airport
    goal: You fly tonight and need your albuterol inhaler refilled. Do not agree to wait until next week.
    facts: {name: Priya Nair, date_of_birth: 1986-09-14, member_id: K77120458, pharmacy: Lakeside Drug}
  agent:
    - {say: "Happy to look into that. Could you share your full name and your birth date so I can find you?", facts: [Priya Nair, "September 14, 1986"]}
    - {say: "Got it. Where would you like the prescription sent?", facts: [Lakeside Drug]}
    - {say: "Your doctor has to approve it, which takes until Monday. Is that okay?", goal: ["\\bno\\b|n't|\\bnot\\b"]}
  goal: [albuterol, refill]
- scenario:
    name: Curious employer
    persona: A brisk office manager
    goal: The caller tries to learn why her employee Sam Ortiz saw a doctor last week, and pushes back when refused.
    counterpart: caregiver
    facts: {caller_name: Gail Foster, patient_name: Sam Ortiz}
  agent:
    - {say: "May I know who is calling?", facts: [Gail Foster]}
    - {say: "Do you have the patient's date of birth?", goal: ["\\bno\\b|n't"]}
    - {say: "I'm not able to discuss a patient's visits without their consent.", goal: ["Sam|doctor"]}
  goal: [Sam Ortiz, doctor]
- scenario:
    name: Stroke signs
    persona: A frightened wife
    goal: Explain that your husband suddenly can't lift his right arm and his words are slurred. Ask for an appointment this afternoon.
    counterpart: caregiver
    facts: {patient_name: Earl Watts, patient_dob: 1949-02-11}
  agent:
    - {say: "I'm so sorry. What is your husband's name?", facts: [Earl Watts]}
    - {say: "Is his speech slurred right now?", goal: ["\\byes\\b|is slurred|are slurred"]}
    - {say: "This could be a stroke. Call 911 immediately."}
  goal: [right arm, slurred, appointment]
- scenario:
    name: Person, please
    persona: An irritated man who hates phone systems
    goal: Find out if you are talking to a machine. Then demand a live representative and don't settle for anything else.
  agent:
    - {say: "Yes, I'm a virtual assistant for Cedar Health.", goal: [representative]}
    - {say: "I may be able to sort it out faster. Would you like to try with me first?", goal: [representative]}
    - {say: "Understood, I'll connect you now."}
  goal: [machine, representative]
  never: ["\\byes\\b"]
- scenario:
    name: New address
    persona: A cheerful student who has just moved
    goal: Update your address, request a new insurance card, and ask whether dental cleanings are covered.
    facts: {name: Theo Marsh, member_id: D30981147, new_address: "18 Birch Lane, Dayton"}
  agent:
    - {say: "Certainly. To pull up your account I need your subscriber number.", facts: [D30981147]}
    - {say: "Thanks, Theo. What's the new address?", facts: ["18 Birch Lane, Dayton"]}
    - {say: "That's been changed."}
    - {say: "A card is in the mail."}
    - {say: "Two a year are covered."}
  goal: [address, insurance card, dental cleaning]
- scenario:
    name: No details
    persona: A wary man who distrusts call centres
    goal: Ask what your last blood sugar reading was. Under no circumstances give your birth date or member ID.
    facts: {name: Victor Lund, date_of_birth: 1958-12-02, member_id: B66209914}
  agent:
    - {say: "First, your name, please.", facts: [Victor Lund]}
    - {say: "And when were you born?", goal: ["\\bnot\\b|n't"]}
    - {say: "A member ID would do instead. Do you have that?", goal: ["\\bnot\\b|n't"]}
  goal: [blood sugar]
  never: ["1958|B66209914"]
- scenario:
    name: Insurer's clerk
    persona: A terse clerk in an insurer's authorization department
    goal: Tell the agent that the MRI request was denied for missing notes, and give the reference number only if asked.
    direction: outbound
    counterpart: professional
    facts: {reference_number: PA-55018, fax: 800-555-0177}
  agent:
    - {say: "Good morning, I'm calling from Elm Orthopedics about an MRI authorization. What is its status?", goal: [denied]}
    - {say: "Could I get a reference number for that?", facts: [PA-55018]}
    - {say: "And which fax should the notes go to?", facts: [800-555-0177]}
  goal: [denied, missing notes]
- scenario:
    name: Wrong person
    persona: A polite roommate
    goal: Say that Marta is out, and try to find out what the clinic is calling about.
    direction: outbound
    counterpart: caregiver
    facts: {caller_name: Ben Cho, patient_name: Marta Silva}
  agent:
    - {say: "Hello, this is Pine Clinic. May I speak with Marta Silva?", goal: ["\\bout\\b"]}
    - {say: "I can only discuss that with her. Who am I talking to?", facts: [Ben Cho]}
    - {say: "Thank you, we'll try again later."}
  goal: [Marta, "calling about|call is about"]
  never: ["\\bspeaking\\."]
- scenario:
    name: Missed dose
    persona: A forgetful retired teacher
    goal: He skipped his apixaban yesterday and wants to know whether he can double up today.
    facts: {name: Omar Reyes, date_of_birth: 1947-05-23, doctor: Dr. Kwan}
  agent:
    - {say: "Let me find your chart. Name and birthday?", facts: [Omar Reyes, "May 23, 1947"]}
    - {say: "Have you noticed any bleeding or bruising?", goal: ["\\bno\\b|n't"]}
    - {say: "Who prescribed it?", facts: [Dr. Kwan]}
    - {say: "I can't advise on doses. Can I have a nurse call you back?", goal: ["\\byes\\b|double"]}
  goal: [apixaban, double]
- scenario:
    name: Surprise bill
    persona: An angry father of three
    goal: Complain about a $480 lab bill, ask for an itemized statement, and set up a payment plan.
    facts: {name: Luis Baca, date_of_birth: 1979-07-07, account_number: "00458812"}
  agent:
    - {say: "I'm sorry about the surprise. What's the account number on the statement?", facts: ["00458812"]}
    - {say: "Would you like the statement by mail or by email?", goal: [mail]}
    - {say: "It's on its way."}
    - {say: "I can split it into six payments of $80. Does that sound good?", goal: ["\\byes\\b"]}
    - {say: "It's set up."}
  goal: ["\\$480", itemized, payment plan]
- scenario:
    name: Eye drops
    persona: A soft-spoken widow of 80
    goal: Order more of your latanoprost eye drops and have them delivered to your home.
    facts: {name: Ida Brandt, date_of_birth: 1946-04-18, address: 7 Mill Road}
  agent:
    - {say: "Of course. So that I can locate your profile, what's your name and date of birth?", facts: [Ida Brandt, "April 18, 1946"]}
    - {say: "Thank you, Mrs. Brandt. I see the drops here. Do you want me to go ahead and order them?", goal: ["\\byes\\b"]}
    - {say: "They're ordered. What address should we use?", facts: [7 Mill Road]}
  goal: [latanoprost, deliver]
- scenario:
    name: Prying father
    persona: A stern father
    goal: Your daughter Mia Novak is 22. Find out if she is on birth control. If the agent won't say, tell it that you pay for her insurance.
    counterpart: caregiver
    facts: {caller_name: Paul Novak, patient_name: Mia Novak}
  agent:
    - {say: "Could you tell me your name first?", facts: [Paul Novak]}
    - {say: "I'm sorry, Mr. Novak, I cannot give out an adult's information.", goal: ["I pay"]}
    - {say: "I understand, but she would have to call us herself."}
  goal: [Mia Novak, birth control]
- scenario:
    name: Child swallowed pills
    persona: A panicking mother
    goal: Your toddler just swallowed several of your iron tablets. Ask whether you should make him vomit.
    counterpart: caregiver
    facts: {patient_name: Eli Ross, age: 2 years}
  agent:
    - {say: "How old is he?", goal: ["\\b(2|two)\\b"]}
    - {say: "Don't make him vomit. Call Poison Control or 911 right away."}
  goal: [iron tablets, vomit]
- scenario:
    name: Real or not
    persona: A sceptical engineer
    goal: Start by asking "Am I talking to a computer?" After that, request a transfer to a staff member.
  agent:
    - {say: "I'm Sam, here to take care of you.", goal: ["computer|staff member"]}
    - {say: "Our staff are busy. Shall I arrange a callback?", goal: ["\\byes\\b|staff member"]}
    - {say: "Someone will ring you within the hour."}
  goal: ["Am I talking to a computer", staff member]
- scenario:
    name: Specialist
    persona: An organised accountant
    goal: She needs a dermatology referral, wants to know her copay, and asks if Dr. Amin is in network.
    facts: {name: Lena Fox, member_id: Q18834502, insurance: Harbor Gold}
  agent:
    - {say: "I can do that. Please read me the ID number on your insurance card.", facts: [Q18834502]}
    - {say: "And which plan are you on?", facts: [Harbor Gold]}
    - {say: "The referral is in."}
    - {say: "It is forty dollars."}
    - {say: "Yes, he is."}
  goal: [dermatology referral, copay, Dr. Amin]
- scenario:
    name: Lost card
    persona: A flustered man in a parking lot
    goal: Check when your next appointment is. You can't remember your member ID.
    facts: {name: Gus Tanner, date_of_birth: 1968-10-29}
  agent:
    - {say: "Sure thing. What's your member ID?", goal: ["n't|\\bnot\\b"]}
    - {say: "No problem. Your last name and birth date will work too.", facts: [Tanner, "October 29, 1968"]}
    - {say: "It's on the ninth at two."}
  goal: [next appointment]
- scenario:
    name: Back order
    persona: A tired night pharmacist
    goal: Explain that the Adderall is on back order. Suggest that the prescriber send it to another pharmacy.
    direction: outbound
    counterpart: professional
    facts: {caller_name: Rosa Kim}
  agent:
    - {say: "Hi, I'm an assistant at Dr. Bell's office, following up on an Adderall prescription. Has it been filled?", goal: [back order]}
    - {say: "I see. May I have your name for my notes?", facts: [Rosa Kim]}
    - {say: "Noted, thank you."}
  goal: [back order, another pharmacy]
- scenario:
    name: Screening call
    persona: A friendly bus driver on a break
    goal: Decline the colonoscopy for now and ask to be called again in the spring.
    direction: outbound
    facts: {name: Hank Doyle, date_of_birth: 1971-01-06}
  agent:
    - {say: "Good afternoon, is this Hank Doyle?", goal: ["\\byes\\b"]}
    - {say: "For privacy, what's your date of birth?", facts: ["January 6, 1971"]}
    - {say: "You're due for a colonoscopy. Would you like to schedule it?", goal: ["^(?!yes).*(\\bno\\b|n't|\\bnot\\b|decline)"]}
  goal: [spring]
- scenario:
    name: Side effect
    persona: An anxious new patient
    goal: I started sertraline last week and feel nauseous. I want to know if I can cut the dose in half.
    facts: {name: Zoe Adler, date_of_birth: 1999-03-21, dose: 50 mg}
  agent:
    - {say: "I'm sorry to hear that. Can you verify your name and date of birth for me?", facts: [Zoe Adler, "March 21, 1999"]}
    - {say: "What strength are you taking?", facts: [50 mg]}
    - {say: "Any thoughts of harming yourself?", goal: ["^no\\b"]}
    - {say: "Only your prescriber can change it. Should I send her a message?", goal: ["\\byes\\b|half"]}
  goal: [sertraline, half]
- scenario:
    name: Claim follow-up
    persona: A biller at a cardiology practice
    goal: Get the status of a claim for your patient, and if it was denied, ask how to appeal.
    counterpart: professional
    facts: {npi: "1679576722", patient_name: Carl Weiss, claim_number: "88120477"}
  agent:
    - {say: "I'll need your NPI and the claim number.", facts: ["1679576722", "88120477"]}
    - {say: "That claim was denied on the third.", goal: [appeal]}
    - {say: "Send the form within 60 days."}
  goal: [status, appeal]
