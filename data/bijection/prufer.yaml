title: Prüfer codes
sizes: [2, 3, 4]
checked: 6
quiz: 6
hint: Pull off the leaves one at a time, in an order that anyone could repeat, and write down what each was attached to.
terms:
  leaf: A vertex that is on exactly one edge.
  degree: The number of edges at a vertex.
from:
  title: Trees on the vertices 1, …, n
  definition: A tree is a connected graph with no cycle. Two trees are different if they have different edges.
  form: a set of edges, each a list of its two ends, the smaller first
  drawing: labelled-tree
  elements: |
    function connected(edges)
      piece <- 1..n
      for a, b in edges do
        if piece[a] == piece[b] then
          return false
        endif
        old, new <- piece[a], piece[b]
        for v in 1..n do
          if piece[v] == old then
            piece[v] <- new
          endif
        endfor
      endfor
      return true
    endfunction
    edges <- [[a, b] for a in 1..n for b in a + 1..n]
    return [tree for tree in subsets(edges, n - 1) if connected(tree)]
  statistics:
    leaves: length([v for v in 1..n if length([edge for edge in x if v in edge]) == 1])
to:
  title: Lists of n − 2 numbers from 1 to n
  definition: Order matters, and numbers may repeat.
  form: a list of numbers
  drawing: text
  elements: words(1..n, n - 2)
  symmetries:
    the code reversed: reverse(x)
  statistics:
    numbers that do not appear: n - length(set(x))
  conditions:
    it must have n − 2 entries: length(x) == n - 2
    its entries must be from 1 to n: set(x) - set(1..n) == {}
large:
  n: 14
  element: |
    order <- [i for key, i in sort([[random[i], i] for i in 1..n])]
    return {sort([order[i], order[1 + random[n + i] mod (i - 1)]]) for i in 2..n}
maps:
  - title: The Prüfer code
    program: |
      code <- []
      repeat n - 2 times
        ends <- [v for edge in x for v in edge]
        leaf <- min([v for v in ends if count(ends, v) == 1])
        edge <- first([e for e in x if leaf in e])
        code <- code + [sum(edge) - leaf]
        x <- x - {edge}
      endrepeat
      return code
    proof: >
      Remove the least leaf and write down its neighbour, until one edge is left. Each vertex is
      written one time fewer than its degree, so the leaves are the numbers missing from the code.
      Hence the first edge removed joins the least missing number to the first entry. The rest of
      the code is the code of the rest of the tree, so by induction every list comes from exactly
      one tree. There are nⁿ⁻² lists, which is Cayley’s formula.
  - title: The Prüfer code by greatest leaves
    program: |
      code <- []
      repeat n - 2 times
        ends <- [v for edge in x for v in edge]
        leaf <- max([v for v in ends if count(ends, v) == 1])
        edge <- first([e for e in x if leaf in e])
        code <- code + [sum(edge) - leaf]
        x <- x - {edge}
      endrepeat
      return code
    proof: >
      Remove the greatest leaf and write down its neighbour, until one edge is left. The leaves are
      the numbers missing from the code, so the first edge removed joins the greatest missing number
      to the first entry. By induction on the rest, every list comes from exactly one tree.
