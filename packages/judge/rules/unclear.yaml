reason: harm.unclear
rules:
  - { id: unknown-code, sign: unknown-code, reason: rule.unknownCommand }
  - { id: nested-calls, sign: nested-calls, reason: rule.nestedCalls }
  - { id: too-complex, sign: too-complex, reason: rule.tooComplex }
