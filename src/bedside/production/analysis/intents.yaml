# Why people call. A sentence takes the intent whose examples are nearest in meaning.
# `goal` is what triage writes when it cannot put the caller's own request into words, and
# `title` starts a scenario's name where the intent's own would not read well.
prescription_refill:
  goal: Get a prescription refilled
  examples:
    - I need a refill on my prescription
    - can you top up my medication
    - my medication is running low
    - I need my medication and my other medication
    - the bottle is empty
    - I need more test strips and supplies
    - I'm almost out of my blood pressure pills
    - can you renew my medication
    - I ran out of my inhaler and need more
    - I'd like to refill my medication
    - there are no refills left on the bottle
    - send a ninety day supply of my medication to the pharmacy
    - I need more medication before I travel
prescription_status:
  goal: Find out whether a prescription is ready
  examples:
    - is my prescription ready for pickup
    - is the medication ready yet
    - I'm checking on the status of my medication order
    - my pills were supposed to arrive and they haven't
    - the pharmacy says they never got the prescription
    - when will my refill be ready
    - where is my mail order delivery
    - the prescription is not ready, it is on backorder
prescription_transfer:
  goal: Have a prescription moved to another pharmacy
  examples:
    - I want to transfer my prescription to another pharmacy
    - can you switch my pharmacy
    - it was sent to the wrong pharmacy
medication_question:
  goal: Get an answer about a medicine
  examples:
    - can I take this medication with my other medicine
    - I missed a dose, should I double up
    - is it okay to stop taking it
    - are these side effects normal for this drug
    - can I cut the pill in half
    - these pills look different, is this the right medicine
    - is it safe to drink alcohol on this medication
appointment_scheduling:
  goal: Book an appointment
  examples:
    - I'd like to make an appointment
    - I need to schedule a visit with the doctor
    - can I book a checkup for next week
    - does the doctor have any openings on Monday
    - I want to see the doctor on Friday afternoon
    - can I get in to see someone tomorrow
    - I need to set up my annual physical
    - I need to see a doctor
    - your appointment is booked
    - what day and time would you like to come in
    - I'm a new patient and want to be seen
appointment_change:
  goal: Move or cancel an appointment
  examples:
    - I want to cancel my appointment with the doctor tomorrow
    - I need to reschedule my appointment
    - I have to cancel my visit
    - I can't make it on Tuesday, can we move it
    - something came up and I need a different time
appointment_confirmation:
  goal: Confirm the details of an appointment
  examples:
    - what time is my appointment again
    - I'm calling to confirm that my appointment is still on
    - I got a reminder about an upcoming appointment
care_instructions:
  goal: Find out what the doctor's instructions were
  examples:
    - what did the doctor tell me to do after my visit
    - I forgot the instructions that my doctor gave me
    - I'm following up on my last appointment
    - I saw the doctor yesterday and lost my discharge instructions
    - did the doctor leave any instructions for me
    - remind me how the doctor said to take my medicine
    - I need the follow up instructions from my appointment
    - I can't remember how often to take my medicine
    - do I need to fast before the procedure
test_results:
  goal: Get the results of a test
  examples:
    - are my lab results back
    - I'm calling about my blood work
    - I want to know what my MRI showed
    - nobody has called me with the biopsy results
symptoms:
  goal: Get help with a symptom
  examples:
    - I've had a fever and a cough for three days
    - I'm having chest pain and trouble breathing
    - my child has a rash and is throwing up
    - I feel dizzy and my head hurts badly
    - the wound is swollen and bleeding
    - I've been feeling hopeless and I don't want to go on
billing:
  goal: Sort out a bill
  examples:
    - I have a question about my bill
    - I was charged twice
    - I want to make a payment on my balance
    - why do I owe three hundred dollars
    - can I set up a payment plan
    - I want a refund
    - I got a bill for lab work that should have been covered
claim_status:
  goal: Find out what happened to a claim
  examples:
    - I'm checking on the status of a claim
    - why was my claim denied
    - I want to appeal the denial
    - I haven't been reimbursed yet
coverage:
  goal: Find out what the plan covers
  examples:
    - is this covered by my plan
    - what is my copay for a specialist
    - how much of my deductible have I met
    - I need to verify a patient's eligibility and benefits
    - is my insurance still active
    - how much will this drug cost with my insurance
prior_authorization:
  goal: Get a prior authorization or a referral moving
  examples:
    - I'm calling about a prior authorization
    - has the pre-approval for my surgery gone through
    - I need a referral to a specialist
    - the drug needs approval from the insurance first
find_provider:
  title: Finding a provider
  goal: Find a provider in the network
  examples:
    - is my doctor in network
    - I'm looking for a dermatologist near me who takes my insurance
    - I want to change my primary care physician
account_update:
  goal: Have the details on file changed
  examples:
    - I moved and need to update my address
    - I have a new phone number
    - I need to add my baby to my plan
    - I have new insurance to put on file
    - I can't log in to the portal and need to reset my password
id_card:
  title: Member card
  goal: Get a new member card
  examples:
    - I lost my insurance card
    - I never received my member ID card
records_request:
  goal: Get information from a patient's records
  examples:
    - I need a copy of my medical records
    - can you fax the chart to my new doctor
    - I need a doctor's note for work
    - tell me what medications my wife is on
general_information:
  goal: Get the office's hours or location
  examples:
    - what are your hours on Saturday
    - where are you located and where do I park
opt_out:
  goal: Stop the calls
  examples:
    - stop calling me and take me off your list
    - you have the wrong number, nobody by that name lives here
speak_to_person:
  title: Request
  goal: Reach a person
  examples:
    - I want to talk to a real person
    - representative please
    - transfer me to a human
other:
  title: Request
  goal: Get help
  examples:
    - yes that's right
    - hello, how are you
    - my name is
    - my date of birth is March fourth nineteen fifty four
    - my member ID is one two three four five six
    - my phone number is five five five one two one two
    - thank you, goodbye
    - no that's all
    - I need some help please
    - my doctor is the doctor
    - it is the doctor
    - can you repeat that
    - can I have the address and phone number
    - what is the phone number
    - how about ten in the morning
    - I'm looking for a cheap restaurant
