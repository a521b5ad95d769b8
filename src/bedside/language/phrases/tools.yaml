handover: |
  \w*(transfer | hand ?(off | over) | escalat | call ?back | human | live agent | warm | forward call
    | connect | operator)\w*
other_transfer: prescriptions? | refill | records? | funds
failure: |
  (?<!no )error(?! (null | none | false)) | fail(ed | ure)? | unavailable
  (success | ok | okay | transferred | booked) false | no (agents? | one | staff | slots?) | closed | timeout
  timed out | busy | denied | rejected | no answer
