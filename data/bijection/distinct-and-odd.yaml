title: Odd parts and distinct parts
sizes: [3, 5, 6, 7, 8]
checked: 25
quiz: 19
hint: If two parts are equal, what is the simplest way to be rid of the repeat and keep the total?
terms:
  partition: A way to write n as a sum of positive whole numbers, its parts. Order does not matter, so the largest is written first.
  Young diagram: A row of squares for each part, lined up on the left, with the longest row on top.
from:
  title: Partitions of n into odd parts
  definition: Every part is odd. Parts may repeat.
  form: a list of the parts, largest first
  drawing: young
  elements: |
    [p for p in partitions(n) if product(p) mod 2 == 1]
  statistics:
    sizes of part: length(set(x))
    sizes that occur an odd number of times: length([part for part in set(x) if count(x, part) mod 2 == 1])
to:
  title: Partitions of n into distinct parts
  definition: No two parts are equal. Parts may be odd or even.
  form: a list of the parts, largest first
  drawing: young
  elements: |
    [p for p in partitions(n) if length(set(p)) == length(p)]
  statistics:
    odd parts: sum([part mod 2 for part in x])
    runs of consecutive parts: length([part for part in x if part + 1 not in x])
  conditions:
    its parts must be positive: min(x + [1]) >= 1
    its parts must add up to n: sum(x) == n
    its parts must go from largest to smallest: x == reverse(sort(x))
    no two of its parts may be equal: length(set(x)) == length(x)
large:
  n: 130
  element: |
    parts <- []
    while sum(parts) < n do
      choices <- min(12, (n - sum(parts) + 1) div 2)
      parts <- parts + [1 + 2 * (random[length(parts) + 1] mod choices)]
    endwhile
    return reverse(sort(parts))
maps:
  - title: Glaisher’s merging
    program: |
      merged <- {}
      for part in x do
        while part in merged do
          merged <- merged - {part}
          part <- 2 * part
        endwhile
        merged <- merged + {part}
      endfor
      return reverse(merged)
    proof: >
      Merge two equal parts into one, until no two are equal. If the odd part d occurred m times, it
      ends as d times each power of two in the binary form of m, whatever the order of merging. Every
      number is an odd number times a power of two in just one way, so halving even parts until none
      is left undoes this.
  - title: Sylvester’s fish-hooks
    program: |
      half <- [part div 2 for part in x]
      hooks <- []
      for row in 1..length(x) do
        for column in [row - 1, row] do
          if half[row] >= column then
            arm <- half[row] - column
            leg <- length([h for h in half if h >= column]) - row
            hooks <- hooks + [arm + leg + 1]
          endif
        endfor
      endfor
      return hooks
    proof: >
      Centre the rows. Peel off the middle column with the right half of the top row, then the next
      column on the left with the rest of the top row, and so on, right and left in turn. From each
      hook to the next, the arm and the leg take turns to shrink by exactly one while the other does
      not grow, so the sizes are distinct. The last hook has no arm if it is a right one, and no leg
      if it is a left one. So any distinct sizes fix every arm and leg, working back from the last.
