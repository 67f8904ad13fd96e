question: You share {{n}} identical sweets among {{k}} children.
parameters:
  n: 8..14
  k: 3..5
small:
  n: 4
  k: 3
parts:
  - ask: In how many ways, if a child may get none?
    answer: C(n + k - 1, k - 1)
    hint: Lay the sweets in a row, and put a bar between each child’s share and the next.
    explanation: A sharing is a row of {{n}} stars and {{k - 1}} bars.
    mistakes:
      - answer: k^n
        feedback: That would be right if the sweets were all different.
      - answer: C(n + k, k)
        feedback: It takes only {{k - 1}} bars to make {{k}} shares.
    cases: |
      [[part - 1 for part in c] for c in compositions(n + k) if length(c) == k]
  - ask: In how many ways, if every child gets at least one?
    answer: C(n - 1, k - 1)
    hint: Hand out one each before you begin.
    explanation: Give one each, and share the other {{n - k}} freely.
    mistakes:
      - answer: C(n - 1, k)
        feedback: It takes only {{k - 1}} cuts to make {{k}} shares.
        where: n != 2 * k
    cases: |
      [c for c in compositions(n) if length(c) == k]
