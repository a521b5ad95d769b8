# Unseen when the published figures were measured. For new figures, write new cases. See run.py for the fields.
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
