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
