title: Even and odd subsets
sizes: [1, 2, 3, 4]
checked: 12
quiz: 9
hint: Changing your mind about a single number changes the size by one. Which number is always there to use?
from:
  title: Subsets of {1, …, n} of even size
  definition: The size of a set is the number of its members. The empty set has size 0, which is even.
  form: a set of numbers
  drawing: subset
  elements: |
    [s for s in subsets(1..n) if length(s) mod 2 == 0]
  symmetries:
    the first set mirrored: |
      {n + 1 - i for i in x}
to:
  title: Subsets of {1, …, n} of odd size
  definition: These have 1, 3, 5 or another odd number of members.
  form: a set of numbers
  drawing: subset
  elements: |
    [s for s in subsets(1..n) if length(s) mod 2 == 1]
  symmetries:
    the second set mirrored: |
      {n + 1 - i for i in x}
  conditions:
    its members must be from 1 to n: set(x) - set(1..n) == {}
    it must have an odd number of members: length(x) mod 2 == 1
large:
  n: 32
  element: |
    members <- [i for i in 1..n if random[i] mod 2 == 0]
    if length(members) mod 2 == 1 then
      members <- remove(members, 1 + random[n + 1] mod length(members))
    endif
    return set(members)
maps:
  - title: Toggling 1
    program: |
      if 1 in x then
        return x - {1}
      endif
      return x + {1}
    proof: >
      Take 1 out if it is in, and put it in if it is out. The size changes by one, so even becomes
      odd. Doing the same again undoes it. So for n ≥ 1 exactly half of the subsets have even size.
