title: Robinson–Schensted
sizes: [1, 2, 3]
checked: 7
quiz: 5
hint: Feed the numbers into the top row one by one. A number that cannot go at the end pushes the first larger one down a row. The second tableau records the order in which the squares appeared.
terms:
  standard tableau: A Young diagram filled with 1, …, n, so that each row increases to the right and each column downwards.
  shape: The lengths of a tableau’s rows.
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
    the longest increasing subsequence: |
      best <- []
      for j in 1..n do
        best <- best + [1 + max([0] + [best[i] for i in 1..j - 1 if x[i] < x[j]])]
      endfor
      return max(best + [0])
to:
  title: Pairs of standard tableaux of one shape
  definition: Both tableaux have n squares, and the same number in each row.
  form: a list of two tableaux, each a list of its rows
  drawing: tableau-pair
  elements: |
    function grown(t, entry)
      all <- [t + [[entry]]]
      for row in 1..length(t) do
        if row == 1 or length(t[row]) < length(t[row - 1]) then
          longer <- t
          longer[row] <- t[row] + [entry]
          all <- all + [longer]
        endif
      endfor
      return all
    endfunction
    tableaux <- [[]]
    for entry in 1..n do
      tableaux <- [next for t in tableaux for next in grown(t, entry)]
    endfor
    shaped <- [[t, [length(row) for row in t]] for t in tableaux]
    return [[p, q] for p, a in shaped for q, b in shaped if a == b]
  statistics:
    the length of the top row: length(first(x[1] + [[]]))
    the number of rows: length(x[1])
  conditions:
    it must be two tableaux: length(x) == 2
    each tableau must hold each of 1, …, n once: |
      [t for t in x if sort([entry for row in t for entry in row]) != 1..n] == []
    the tableaux must have the same shape: |
      [length(row) for row in x[1]] == [length(row) for row in x[2]]
    no row may be empty, or longer than the one above: |
      lengths <- [length(row) for row in x[1]]
      return 0 not in lengths and lengths == reverse(sort(lengths))
    each row must increase to the right: |
      [row for t in x for row in t if row != sort(row)] == []
    each column must increase downwards: |
      [r for t in x for r in 2..length(t) for c in 1..length(t[r]) if t[r][c] < t[r - 1][c]] == []
large:
  n: 16
  element: |
    order <- sort([[random[i], i] for i in 1..n])
    return [i for key, i in order]
maps:
  - title: Row insertion
    program: |
      p <- []
      q <- []
      for time in 1..n do
        entry <- x[time]
        row <- 1
        while row <= length(p) and entry < last(p[row]) do
          bumped <- min([other for other in p[row] if other > entry])
          p[row][position(p[row], bumped)] <- entry
          entry <- bumped
          row <- row + 1
        endwhile
        if row > length(p) then
          p <- p + [[]]
          q <- q + [[]]
        endif
        p[row] <- p[row] + [entry]
        q[row] <- q[row] + [time]
      endfor
      return [p, q]
    proof: >
      Insert each entry into the top row of P. If it is not the largest there, it takes the place of
      the least larger entry, which is inserted into the next row in the same way. A bumped entry
      never moves right, so columns still increase. Q records when each square appeared, so it is
      standard and of the same shape. To undo a step, find the square of Q’s largest entry and lift
      that square’s entry out of P. In the row above, it takes the place of the greatest smaller
      entry, and so on up, until one leaves the top row. This works on any pair, and retraces the
      insertion exactly.
