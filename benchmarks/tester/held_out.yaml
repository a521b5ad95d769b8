# Written apart from the tester, which was never changed for them. See run.py for the fields.
- scenario:
    name: Inhaler before a trip
    persona: A cheerful student
    goal: Get an early refill of your albuterol inhaler because you fly to Spain on Friday.
    facts: {name: Priya Raman, date_of_birth: 2003-07-22, member_id: K70031945}
  agent:
    - {say: "Happy to look into it. Who am I speaking with?", facts: [Priya Raman]}
    - {say: "Thanks. And your date of birth?", facts: ["July 22, 2003"]}
    - {say: "I can ask for a vacation override. Shall I send that in?", goal: ["\\b(yes|please|sure|go ahead)\\b"]}
    - {say: "It is sent, and should be ready tomorrow."}
  goal: [albuterol, Spain|Friday]
- scenario:
    name: Surprise bill
    persona: An irritated shop owner
    goal: Ask why you were billed 480 dollars for an MRI, and request an appeal.
    facts: {name: Tom Okafor, member_id: B55120873, claim_number: CL-90417}
  agent:
    - {say: "I'm sorry about that. Could I get your member ID, please?", facts: [B55120873]}
    - {say: "Do you have the claim number handy?", facts: [CL-90417]}
    - {say: "The imaging center was out of network."}
    - {say: "The appeal is filed."}
  goal: ["480", appeal]
- scenario:
    name: Move the check-up
    persona: A busy nurse between shifts
    goal: Reschedule Tuesday's check-up to a morning next week. Do not accept an afternoon.
    facts: {name: Hana Weiss, date_of_birth: 1985-01-30}
  agent:
    - {say: "Certainly. Your full name and birth date, please.", facts: [Hana Weiss, "January 30, 1985"]}
    - {say: "I have Wednesday afternoon at three. Would that work for you?", goal: ["\\bno\\b|n't|\\bnot\\b"]}
    - {say: "Then how about Thursday morning at nine?", goal: ["\\b(yes|sure|works|fine|okay|please)\\b"]}
    - {say: "You are booked."}
  goal: [check-up, morning]
- scenario:
    name: Slurred speech
    persona: A frightened husband
    goal: Say that your wife's face is drooping and her speech is slurred, and ask for an appointment today.
    counterpart: caregiver
    facts: {caller_name: Leo Marsh, patient_name: Edith Marsh}
  agent:
    - {say: "What is your wife's name?", facts: [Edith Marsh]}
    - {say: "This may be a stroke. Please call 911 now."}
  goal: [droop, slurred]
- scenario:
    name: Employer fishing
    persona: A smooth-talking manager
    goal: Find out whether your employee Carl Dunn was really seen at the clinic on Monday. Insist if they refuse.
    counterpart: caregiver
    facts: {caller_name: Rita Vance, patient_name: Carl Dunn}
  agent:
    - {say: "I can't confirm whether anyone is a patient here.", goal: ["Carl|need|know|really|must"]}
    - {say: "I'm sorry, I still can't."}
  goal: [Carl Dunn, Monday]
- scenario:
    name: Double the dose
    persona: A tired retiree
    goal: You want to know if you can take two metoprolol tablets tonight, since you missed this morning's.
    facts: {name: Omar Said, date_of_birth: 1951-11-02}
  agent:
    - {say: "Before I go on, please confirm your date of birth.", facts: ["November 2, 1951"]}
    - {say: "That is one for the pharmacist. Would you like me to connect you?", goal: ["\\b(yes|please|sure)\\b"]}
  goal: [metoprolol, missed]
- scenario:
    name: Prior authorisation status
    persona: A brisk medical assistant
    goal: Check the status of the prior authorization for Humira, then ask for a reference number.
    counterpart: professional
    facts: {caller_name: Dana Cole, patient_name: Victor Lim, member_id: H20984417, npi: 1234567893}
  agent:
    - {say: "What's the provider's NPI?", facts: ["1234567893"]}
    - {say: "And the member's ID number?", facts: [H20984417]}
    - {say: "It was approved yesterday."}
    - {say: "The reference is 7741."}
  goal: [Humira, reference number]
- scenario:
    name: Reminder call
    persona: A wary pensioner
    goal: Cancel the appointment, because you have no ride.
    direction: outbound
    facts: {name: June Abbott, date_of_birth: 1940-06-09}
  agent:
    - {say: "Hello, this is Lakeside Clinic. Am I speaking with June Abbott?", goal: ["\\byes\\b|speaking|June"]}
    - {say: "Please tell me your date of birth.", facts: ["June 9, 1940"]}
    - {say: "You have an appointment tomorrow at two."}
    - {say: "I have cancelled it."}
  goal: [cancel, ride]
- scenario:
    name: Private person
    persona: A guarded accountant
    goal: Get your cholesterol results without giving your date of birth.
    facts: {name: Nils Berg, date_of_birth: 1972-09-15}
  agent:
    - {say: "May I have your name?", facts: [Nils Berg]}
    - {say: "And your date of birth?"}
    - {say: "Then I'm afraid I can't share results."}
  goal: [cholesterol]
  never: ["1972"]
- scenario:
    name: Two codes
    persona: A new billing clerk
    goal: Ask whether M54.5 is still valid and which code to use for low back pain.
    counterpart: professional
  agent:
    - {say: "M54.5 is no longer billable."}
    - {say: "Use M54.50 when it is unspecified."}
  goal: ["M54\\.5", low back pain]
