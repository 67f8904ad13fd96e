title: Stars and bars
sizes: [0, 1, 2, 3]
checked: 9
quiz: 8
k: 3
other-k: [1, 2, 4, 5]
hint: Push the boxes together. The balls are stars. What are the walls between the boxes?
from:
  title: Ways to put n balls in k boxes
  definition: The balls are all alike, the boxes stand in a row, and a box may be empty.
  form: a list of k numbers, the balls in each box
  drawing: boxes
  elements: |
    [[part - 1 for part in parts] for parts in compositions(n + k) if length(parts) == k]
  symmetries:
    the boxes reversed: reverse(x)
  statistics:
    balls in the first box: first(x)
    balls in the last box: last(x)
to:
  title: Rows of n stars and k − 1 bars
  definition: The stars and the bars may come in any order.
  form: a string of the characters * and |
  drawing: word
  elements: |
    [row for row in words("*|", n + k - 1) if count(row, "*") == n]
  statistics:
    stars before any bar: position(x + "|", "|") - 1
  conditions:
    it must have only stars and bars: set(x) - {"*", "|"} == {}
    it must have n stars: count(x, "*") == n
    it must have k − 1 bars: count(x, "|") == k - 1
large:
  n: 22
  k: 15
  element: |
    boxes <- [1 + random[ball] mod k for ball in 1..n]
    return [count(boxes, box) for box in 1..k]
maps:
  - title: Walls become bars
    program: |
      row <- "*" * x[1]
      for balls in rest(x) do
        row <- row + "|" + "*" * balls
      endfor
      return row
    proof: >
      Write a star for each ball, box by box, with a bar between each box and the next. Conversely,
      k − 1 bars cut any row into k runs of stars, some perhaps empty, which say what is in each box.
      A row is fixed by where its bars are, so there are C(n + k − 1, k − 1) of each.
