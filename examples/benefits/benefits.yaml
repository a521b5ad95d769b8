# bedside pack build examples/benefits/benefits.yaml
name: benefits
description: What members of two invented plans pay
table: benefits.csv
key: [Plan, Service]
tags: [Plan]
templates:
  - {id: copay, question: "What is the {Service} copay on the {Plan} plan?", answer: Copay, type: number}
  - {id: deductible, question: "What is the deductible on the {Plan} plan?", answer: Deductible, type: number}
  - id: prior-auth
    question: On the {Plan} plan, do I need prior authorization for {Service}?
    answer: Prior authorization
    type: boolean
