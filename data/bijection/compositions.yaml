title: Compositions and subsets
sizes: [1, 2, 3, 4]
checked: 12
quiz: 9
hint: A rod of length n has n − 1 places where it could be cut.
from:
  title: Compositions of n
  definition: A composition writes n as a sum of positive whole numbers, its parts. Order matters.
  form: a list of the parts
  drawing: rods
  elements: compositions(n)
  symmetries:
    the parts reversed: reverse(x)
  statistics:
    cuts: length(x) - 1
to:
  title: Subsets of {1, …, n − 1}
  definition: A subset is any selection of the numbers, from none to all. Order does not matter.
  form: a set of numbers
  drawing: text
  elements: subsets(1..n - 1)
  symmetries:
    the complement taken: set(1..n - 1) - x
  statistics:
    members: length(x)
  conditions:
    its members must be from 1 to n − 1: set(x) - set(1..n - 1) == {}
large:
  n: 32
  element: |
    ends <- [0] + [i for i in 1..n - 1 if random[i] mod 2 == 0] + [n]
    return [ends[i] - ends[i - 1] for i in 2..length(ends)]
maps:
  - title: Running totals
    program: |
      cuts <- {}
      total <- 0
      for part in front(x) do
        total <- total + part
        cuts <- cuts + {total}
      endfor
      return cuts
    proof: >
      Lay the parts end to end, and note how far along each cut comes. The parts are positive, so
      these are different numbers between 1 and n − 1. Cutting a rod of length n at the members of
      any subset undoes this. So n has 2ⁿ⁻¹ compositions.
