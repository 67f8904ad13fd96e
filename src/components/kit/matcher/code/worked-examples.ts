/** Programs to learn from. None solves a level. The tests run each on its input. */
export const WORKED_EXAMPLES = [
  {
    title: "Go through a string",
    input: '"ABBA"',
    output: '"AABBBBAA"',
    source: `doubled <- ""
for letter in x do
  doubled <- doubled + letter + letter
endfor
return doubled`,
  },
  {
    title: "Use positions, and build a set",
    input: "[3, 1, 4, 2]",
    output: "{1, 3}",
    source: `falls <- {}
for i in 1..length(x) - 1 do
  if x[i] > x[i + 1] then
    falls <- falls + {i}
  endif
endfor
return falls`,
  },
  {
    title: "Build a list in one line",
    input: "[5, 2, 8]",
    output: "[1, 4]",
    source: "return [part / 2 for part in x if part mod 2 == 0]",
  },
  {
    title: "Call a function on a tree",
    input: "[[0, 0], [0, [0, 0]]]",
    output: "3",
    source: `function height(tree)
  if tree == 0 then
    return 0
  endif
  left, right <- tree
  return 1 + max(height(left), height(right))
endfunction
return height(x)`,
  },
];
