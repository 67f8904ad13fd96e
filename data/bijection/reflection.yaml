title: The reflection principle
sizes: [1, 2, 3]
checked: 7
quiz: 5
hint: Find the first moment at which the path is below the ground. Keep all that comes before it.
from:
  title: Paths of n ups and n downs that dip
  definition: A path starts on the ground, and takes steps up (U) and down (D). It dips if it is ever below the ground.
  form: a string of the letters U and D
  drawing: path
  elements: |
    function dips(path)
      return max([2 * count(path[1..i], "D") - i for i in 0..2 * n]) > 0
    endfunction
    return [path for path in words("UD", 2 * n) if count(path, "U") == n and dips(path)]
to:
  title: Paths of n − 1 ups and n + 1 downs
  definition: These may go anywhere, and they end two levels below the ground.
  form: a string of the letters U and D
  drawing: path
  elements: |
    [path for path in words("UD", 2 * n) if count(path, "U") == n - 1]
  symmetries:
    the steps in reverse order: reverse(x)
  conditions:
    it must have only the letters U and D: set(x) - {"U", "D"} == {}
    it must have n − 1 ups: count(x, "U") == n - 1
    it must have n + 1 downs: count(x, "D") == n + 1
large:
  n: 18
  element: |
    order <- sort([[random[i], i] for i in 1..2 * n])
    path <- join(["UD"[1 + i mod 2] for key, i in order])
    if max([2 * count(path[1..i], "D") - i for i in 0..2 * n]) > 0 then
      return path
    endif
    return reverse(path)
maps:
  - title: Reflection after the first dip
    program: |
      height <- 0
      i <- 0
      while height >= 0 do
        i <- i + 1
        height <- count(x[1..i], "U") - count(x[1..i], "D")
      endwhile
      for j in i + 1..2 * n do
        if x[j] == "U" then
          x[j] <- "D"
        else
          x[j] <- "U"
        endif
      endfor
      return x
    proof: >
      After the path first reaches height −1, exchange ups and downs. What is left used to climb by
      one and now falls by one, so the path ends at −2. Every path that ends at −2 must reach −1, and
      reflecting it from the first such point undoes the map.
