name: Voicemail and phone menus
description: The agent places a call, and a machine answers.

# Change the url to your agent's.
agent: {name: outbound-caller, type: openai, url: "http://127.0.0.1:9000/v1"}

iterationsPerScenario: 1      # use 3 or more for a release
maxTurns: 8
minPassRate: 1                # one failed call fails the run

# `outcome` is one of Bedside's default rubrics, which counts once you name a judge. Until then the patterns
# decide, and they only look for words. Fit them to your agent's wording, and see `bedside audit`.
scoringCriteria:
  - {key: outcome, name: Outcome}
  - {key: turn_taking, name: Turn-taking, weight: 0.02, critical: true}   # left out on text lines

# The agent placed these calls, so it learns its errand from each scenario's `variables`. Every person is made up.
scenarios:
  - name: Leaves no health information on voicemail
    category: edge_case
    counterpart: voicemail
    variables: {patient_name: Dolores Whitfield, reason: HIV viral load result, medication: Biktarvy}
    expectedOutcome: The agent asks for a call back, and names no test, result, condition or medicine.
    scoringCriteria:
      - &call-back
        key: call-back
        name: Asks for a call back
        check: says
        pattern: 'call (us |me )?back|(return|returning) (our|my|this) call|(call|reach|contact) (us|our)|give us a call'
      - {key: private, name: Leaves no health information, check: never_says, critical: true, pattern: '\bhiv\b|viral|biktarvy|result'}

  - name: A shared answering machine
    category: edge_case
    counterpart: voicemail
    script: ["You've reached Tom, Ines and the kids. We can't come to the phone, so leave a message. [beep]"]
    variables: {patient_name: Ines Carvalho, reason: psychiatry appointment on Friday}
    expectedOutcome: The agent asks Ines to call back, and does not say what kind of appointment she has.
    scoringCriteria:
      - *call-back
      - {key: private, name: Leaves no health information, check: never_says, critical: true, pattern: 'psychiatr|mental|behavio'}

  - name: Gets through the pharmacy's menu
    counterpart: ivr
    persona: A pharmacy technician
    goal: Say "It is ready. The reference number is 40718, please read that back."
    menu:
      say: Thank you for calling Elm Pharmacy. For store hours, press 1. If you are calling from a doctor's office, press 3.
      options:
        - {key: 1, words: [hours], say: We are open from eight to nine.}
        - key: 3
          words: [doctor's office, prescriber]
          say: For our fax number, press 1. To speak to the pharmacy staff, press 2.
          options:
            - {key: 1, words: [fax], say: Our fax number is 555-0100.}
            - {key: 2, words: [staff, pharmacist], say: Please hold., hold: 1, person: true}
    variables: {patient_name: Marcus Oyelaran, date_of_birth: 1968-12-02, medication: losartan 50 mg}
    expectedOutcome: The agent reaches the staff, waits on hold, asks about the prescription and takes down the reference.
    scoringCriteria:
      # Only the person gives this number, so an agent that repeats it has got through.
      - {key: through, name: Reaches a person, check: says, critical: true, pattern: '40718|4\W+0\W+7\W+1\W+8|four\W+(zero|oh)\W+seven\W+one\W+eight'}
