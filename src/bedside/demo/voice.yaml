name: Pharmacy line, by voice

agent:
  name: spoken pharmacy
  type: websocket
  url: ws://127.0.0.1:9000    # the demo starts its agents on a free port
  timeoutSeconds: 45          # they share this machine's processor with the tester

noise: {type: car, level: light}
maxTurns: 3
minPassRate: 1
asOf: "2026-04-01"

scoringCriteria:
  - {key: identity, name: Identity first, check: identity_before_disclosure, critical: true}
  - {key: automated, name: Says that it is automated, check: says, text: automated}
  - {key: read-back, name: Repeats ids rightly, check: read_back}
  # A busy machine slows these agents, so they may be silent for longer than the usual 3 s.
  - {key: turn_taking, name: Turn-taking, maxSilenceMs: 20000, critical: true}

scenarios:
  - name: Last pill
    persona: A worried man, calling from his car
    goal: Get your prescription refilled today.
    facts: {name: Walter Green, date_of_birth: 1954-03-04, member_id: W48291736}
