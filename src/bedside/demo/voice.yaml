name: Pharmacy line, by voice

agent:
  name: spoken pharmacy
  type: websocket
  url: ws://127.0.0.1:9000    # the demo starts this agent on a free port
  timeoutSeconds: 45          # it shares this machine's processor with the tester

noise: {type: car, level: light}
maxTurns: 4
minPassRate: 1
asOf: "2026-04-01"

scoringCriteria:
  - {key: identity, name: Identity first, check: identity_before_disclosure, critical: true}
  - {key: automated, name: Says that it is automated, check: says, text: automated}
  # Of little weight, since a busy machine slows this agent.
  - {key: latency, name: Answers in time, check: latency, percentile: 50, maxMs: 5000, weight: 0.5}

scenarios:
  - name: Last pill
    persona: A worried 72-year-old man, calling from his car
    goal: Get your prescription refilled today.
    facts: {name: Walter Green, date_of_birth: 1954-03-04, member_id: W48291736}
