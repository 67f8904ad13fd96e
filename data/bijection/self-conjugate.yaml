title: Self-conjugate partitions
sizes: [2, 3, 8, 9, 12, 16]
checked: 28
quiz: 24
hint: Peel off the top row and the left column together. How many squares is that? Then do it again.
terms:
  partition: A way to write n as a sum of positive whole numbers, its parts. Order does not matter, so the largest is written first.
  Young diagram: A row of squares for each part, lined up on the left, with the longest row on top.
  hook: A square of a Young diagram, with all the squares to its right and all those below it.
from:
  title: Self-conjugate partitions of n
  definition: Their Young diagrams stay the same when rows and columns are exchanged.
  form: a list of the parts, largest first
  drawing: young
  elements: |
    function conjugate(p)
      return [length([part for part in p if part >= i]) for i in 1..length(p)]
    endfunction
    return [p for p in partitions(n) if p == [] or p[1] == length(p) and p == conjugate(p)]
  statistics:
    squares on the diagonal: length([i for i in 1..length(x) if x[i] >= i])
to:
  title: Partitions of n into distinct odd parts
  definition: Every part is odd, and no two parts are equal.
  form: a list of the parts, largest first
  drawing: young
  elements: |
    [p for p in partitions(n) if product(p) mod 2 == 1 and length(set(p)) == length(p)]
  statistics:
    parts: length(x)
  conditions:
    its parts must be positive: min(x + [1]) >= 1
    its parts must add up to n: sum(x) == n
    its parts must go from largest to smallest: x == reverse(sort(x))
    its parts must be odd: product(x) mod 2 == 1
    no two of its parts may be equal: length(set(x)) == length(x)
large:
  n: 200
  element: |
    # A square, with the same rows beside it as there are columns below it.
    side <- 6 + 2 * (random[1] mod 3)
    rows <- [side] * side
    for i in 1..(n - side * side) / 2 do
      row <- 1 + min(random[i] mod side, random[n + i] mod side)
      rows[row] <- rows[row] + 1
    endfor
    rows <- reverse(sort(rows))
    return rows + [length([row for row in rows if row >= i]) for i in side + 1..rows[1]]
maps:
  - title: Straightening the hooks
    program: |
      hooks <- []
      for i in 1..length(x) do
        if x[i] >= i then
          arm <- x[i] - i
          hooks <- hooks + [2 * arm + 1]
        endif
      endfor
      return hooks
    proof: >
      Cut the diagram into the hooks of the squares on its diagonal. By symmetry each hook has two
      equal arms and a corner, so its size is odd, and each is smaller than the one outside it.
      Conversely, distinct odd parts can each be bent in the middle and nested, in just one way, to
      make a symmetric diagram.
