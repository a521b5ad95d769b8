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
