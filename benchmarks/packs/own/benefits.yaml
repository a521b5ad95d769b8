name: benefits
table: benefits.csv
key: [Plan, Service]
templates:
  - {id: cost, question: "On the {Plan} plan, what do I pay in network for {Service}?", answer: Member cost, type: number}
  - {id: out, question: "On the {Plan} plan, what do I pay out of network for {Service}?", answer: Out-of-network cost, type: number}
  - {id: limit, question: "How many {Service} visits a year does the {Plan} plan cover?", answer: Annual limit, type: number}
  - {id: referral, question: "Do I need a referral for {Service} on the {Plan} plan?", answer: Referral required, type: boolean}
