title: Subsets and binary strings
sizes: [0, 1, 2, 3]
checked: 12
quiz: 8
hint: Each number from 1 to n is either in the subset or not. Give each number a bit of its own.
from:
  title: Subsets of {1, …, n}
  definition: A subset is any selection of the numbers, from none to all. Order does not matter.
  form: a set of numbers
  drawing: subset
  elements: subsets(1..n)
  statistics:
    members: length(x)
to:
  title: Binary strings of length n
  definition: A binary string is a row of bits, each of them 0 or 1.
  form: a string of the characters 0 and 1
  drawing: word
  elements: words("01", n)
  symmetries:
    the bits flipped: join([1 - number(bit) for bit in x])
    the string reversed: reverse(x)
  statistics:
    zeros: count(x, "0")
    ones: count(x, "1")
  conditions:
    it must have only the characters 0 and 1: set(x) - {"0", "1"} == {}
    it must have n bits: length(x) == n
large:
  n: 32
  element: |
    {i for i in 1..n if random[i] mod 2 == 0}
maps:
  - title: The indicator string
    program: |
      bits <- ""
      for i in 1..n do
        if i in x then
          bits <- bits + "1"
        else
          bits <- bits + "0"
        endif
      endfor
      return bits
    proof: >
      Put 1 in position i if i is in the subset, and 0 if it is not. Any binary string comes from
      exactly one subset, namely the positions of its ones. So there are as many subsets as strings,
      which is 2ⁿ.
