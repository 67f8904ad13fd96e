title: Two alphabets
sizes: [0, 1, 2, 3]
checked: 12
quiz: 8
hint: Decide what A becomes and what B becomes, and keep to it in every position.
from:
  title: Words of n letters A and B
  definition: A word is a row of letters, in which order matters and letters may repeat.
  form: a string of the letters A and B
  drawing: word
  elements: words("AB", n)
  statistics:
    letters A: count(x, "A")
    letters B: count(x, "B")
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
    join(["AB"[1 + random[i] mod 2] for i in 1..n])
maps:
  - title: Substitution
    program: |
      bits <- ""
      for letter in x do
        if letter == "A" then
          bits <- bits + "0"
        else
          bits <- bits + "1"
        endif
      endfor
      return bits
    proof: >
      Write 0 for each A and 1 for each B. Writing A for each 0 and B for each 1 undoes this, and
      works on every binary string. A map with an inverse is a bijection.
