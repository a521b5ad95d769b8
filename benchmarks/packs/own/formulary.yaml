name: formulary
table: formulary.csv
key: [Drug]
templates:
  - {id: tier, question: "What tier is {Drug} on?", answer: Tier, type: number}
  - {id: category, question: "Which formulary category is {Drug} in?", answer: Category}
  - {id: copay, question: "What is my retail copay for {Drug}?", answer: Retail copay, type: number}
  - {id: auth, question: "Does {Drug} need prior authorization?", answer: Prior auth, type: boolean}
  - {id: quantity, question: "What is the quantity limit on {Drug}?", answer: Quantity limit}
