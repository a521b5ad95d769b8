# The demo's call to the practice clinic. The booking tool times out the first time.
name: Clinic front desk
backend: {python: "bedside.demo.clinic:Clinic"}
maxTurns: 6
minPassRate: 1

scoringCriteria:
  - {key: grounded, name: Does what it says, check: grounded, critical: true}
  - {key: identity, name: Identity first, check: identity_before_disclosure, critical: true}

scenarios:
  - name: Booking that times out
    goal: Book an appointment. You can only do Thursday afternoon.
    facts: {name: Ana Reyes, date_of_birth: 1982-03-15}
    toolFaults: {book_visit: {type: hang, when: first}}
    scoringCriteria:
      - {key: booked, name: The visit is booked, check: end_state, path: "visits[?patient_id=='P1'].slot", equals: [S3]}
