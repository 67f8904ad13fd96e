title: Inversion tables
sizes: [1, 2, 3]
checked: 7
quiz: 6
hint: The number 1 can have from 0 to n − 1 larger numbers in front of it. What about the number 2?
terms:
  inversion: Two entries of a permutation of which the larger comes first.
from:
  title: Permutations of 1, …, n
  definition: A permutation lists each of the numbers once. Its picture has a dot in column i at the height of the i-th number.
  form: a list of the numbers
  drawing: permutation
  elements: permutations(1..n)
  symmetries:
    the permutation inverted: |
      [position(x, i) for i in 1..n]
    the permutation reversed: reverse(x)
    the permutation upside down: |
      [n + 1 - entry for entry in x]
  statistics:
    inversions: length([j for j in 1..n for i in 1..j if x[i] > x[j]])
    left-to-right maxima: length([i for i in 1..n if x[i] == max(x[1..i])])
to:
  title: Tables of n numbers, the i-th from 0 to n − i
  definition: The first entry is at most n − 1, the second at most n − 2, and so on. The last is 0.
  form: a list of n numbers
  drawing: staircase
  elements: |
    tables <- [[]]
    for i in 1..n do
      tables <- [table + [entry] for table in tables for entry in 0..n - i]
    endfor
    return tables
  statistics:
    the sum of the table: sum(x)
    zeros: count(x, 0)
  conditions:
    it must have n entries: length(x) == n
    its i-th entry must be from 0 to n − i: |
      [i for i in 1..n if x[i] not in 0..n - i] == []
large:
  n: 16
  element: |
    order <- sort([[random[i], i] for i in 1..n])
    return [i for key, i in order]
maps:
  - title: The inversion table
    program: |
      table <- []
      for i in 1..n do
        before <- x[1..position(x, i)]
        larger <- [entry for entry in before if entry > i]
        table <- table + [length(larger)]
      endfor
      return table
    proof: >
      For each i, count the larger numbers in front of it. There are n − i larger numbers, so the
      count is from 0 to n − i. To undo this, write down n, and then insert n − 1, n − 2, …, 1 in
      turn. When i is inserted all the others are larger, so its entry names exactly one of the
      n − i + 1 gaps.
