title: Fibonacci tilings
sizes: [1, 2, 3, 4, 5]
checked: 14
quiz: 10
hint: A strip of n cells has n − 1 lines between cells. Which of them does a tiling hide?
from:
  title: Tilings of a strip of n cells
  definition: The strip is covered, with no overlap, by squares of length 1 and dominoes of length 2.
  form: a list of the tiles’ lengths
  drawing: rods
  elements: |
    [tiles for tiles in compositions(n) if max(tiles) <= 2]
  symmetries:
    the strip reversed: reverse(x)
  statistics:
    dominoes: count(x, 2)
to:
  title: Strings of n − 1 bits with no 11
  definition: These are the binary strings in which no two ones stand side by side.
  form: a string of the characters 0 and 1
  drawing: word
  elements: |
    [bits for bits in words("01", n - 1) if "11" not in bits]
  statistics:
    ones: count(x, "1")
  conditions:
    it must have only the characters 0 and 1: set(x) - {"0", "1"} == {}
    it must have n − 1 bits: length(x) == n - 1
    no two ones may stand side by side: |
      "11" not in x
large:
  n: 44
  element: |
    tiles <- []
    while sum(tiles) < n do
      tiles <- tiles + [min(1 + random[sum(tiles) + 1] mod 2, n - sum(tiles))]
    endwhile
    return tiles
maps:
  - title: Hidden lines
    program: |
      bits <- ""
      for tile in x do
        if tile == 2 then
          bits <- bits + "1"
        endif
        bits <- bits + "0"
      endfor
      return front(bits)
    proof: >
      For each line between two cells, write 1 if a domino covers it and 0 if not. Dominoes on two
      neighbouring lines would overlap, so 11 never occurs. Conversely, a string with no 11 places
      dominoes that do not overlap, and squares must fill the rest.
