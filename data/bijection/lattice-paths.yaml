title: Lattice paths and subsets
sizes: [1, 2, 3, 4, 5]
checked: 11
quiz: 9
k: 2
other-k: [0, 1, 3, 4]
hint: Number the steps from 1 to n. What would you need to be told in order to draw the path?
from:
  title: Paths of n steps, k of them north
  definition: A lattice path takes unit steps, each of them east (E) or north (N).
  form: a string of the letters E and N
  drawing: lattice-path
  elements: |
    [path for path in words("NE", n) if count(path, "N") == k]
  symmetries:
    the path walked backwards: reverse(x)
  statistics:
    squares above the path: sum([count(x[1..i], "E") for i in 1..n if x[i] == "N"])
to:
  title: Subsets of {1, …, n} with k members
  definition: A subset is a selection of the numbers, in which order does not matter.
  form: a set of k numbers
  drawing: subset
  elements: subsets(1..n, k)
  statistics:
    the amount by which the sum exceeds 1 + … + k: sum(x) - sum(1..k)
  conditions:
    its members must be from 1 to n: set(x) - set(1..n) == {}
    it must have k members: length(x) == k
large:
  n: 36
  k: 17
  element: |
    order <- sort([[random[i], i] for i in 1..n])
    north <- [i for key, i in order[1..k]]
    return join(["EN"[1 + count(north, i)] for i in 1..n])
maps:
  - title: The north steps
    program: |
      north <- {}
      for i in 1..n do
        if x[i] == "N" then
          north <- north + {i}
        endif
      endfor
      return north
    proof: >
      Number the steps, and note which go north. Any k of the n numbers could be noted, and they fix
      the path, since every other step goes east. So there are C(n, k) paths.
