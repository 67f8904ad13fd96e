title: Few parts and small parts
sizes: [3, 4, 5, 6]
checked: 20
quiz: 13
k: 3
other-k: [2, 5]
hint: Look at the Young diagrams with your head on one side.
terms:
  partition: A way to write n as a sum of positive whole numbers, its parts. Order does not matter, so the largest is written first.
  Young diagram: A row of squares for each part, lined up on the left, with the longest row on top.
from:
  title: Partitions of n into at most k parts
  definition: Their Young diagrams have at most k rows.
  form: a list of the parts, largest first
  drawing: young
  elements: |
    [p for p in partitions(n) if length(p) <= k]
  statistics:
    the number of parts: length(x)
    the largest part: max(x + [0])
to:
  title: Partitions of n with no part over k
  definition: Their Young diagrams have no row of more than k squares.
  form: a list of the parts, largest first
  drawing: young
  elements: |
    [p for p in partitions(n) if max(p + [0]) <= k]
  statistics:
    the number of parts: length(x)
    the largest part: max(x + [0])
  conditions:
    its parts must be positive: min(x + [1]) >= 1
    its parts must add up to n: sum(x) == n
    its parts must go from largest to smallest: x == reverse(sort(x))
    no part may be over k: max(x + [0]) <= k
large:
  n: 100
  k: 18
  element: |
    ends <- sort({0, n} + {random[i] mod n for i in 2..k})
    return reverse(sort([ends[i] - ends[i - 1] for i in 2..length(ends)]))
maps:
  - title: Conjugation
    program: |
      columns <- []
      for i in 1..max(x + [0]) do
        height <- length([part for part in x if part >= i])
        columns <- columns + [height]
      endfor
      return columns
    proof: >
      Read the Young diagram by columns in place of rows. This reflects it in its diagonal, so it
      keeps the n squares, and the number of rows becomes the length of the longest row. Reflecting
      again undoes it.
