name: advantage
table: advantage.csv
key: [Plan, Benefit]
templates:
  - {id: pay, question: "I have {Plan}. What will I pay for {Benefit}?", answer: You pay, type: number}
  - {id: allowance, question: "What is the allowance for {Benefit} under {Plan}?", answer: Allowance, type: number}
  - {id: often, question: "How often does {Plan} cover {Benefit}?", answer: How often}
  - {id: approval, question: "Does {Plan} require prior authorization for {Benefit}?", answer: Prior authorization, type: boolean}
