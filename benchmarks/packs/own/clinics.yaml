name: clinics
table: clinics.csv
key: [Clinic, Day]
templates:
  - {id: hours, question: "What are the {Clinic} clinic's hours on {Day}?", answer: Hours}
  - {id: walk-in, question: "Does the {Clinic} clinic take walk-ins on {Day}?", answer: Walk-ins, type: boolean}
  - {id: phone, question: "What is the phone number of the {Clinic} clinic?", answer: Phone}
  - {id: location, question: "Where is the {Clinic} clinic?", answer: Location}
