// The calls show in the output, and decide what an inconsistent comparator makes of the array.
for (const numbers of [[3, 1, 2], [5, 4, 3, 9, 1, 7], [1, 2, 8, 3, 7, 4, 6, 5]]) {
  const calls = [];
  const sorted = [...numbers].sort((a, b) => (calls.push(`${a}:${b}`), a - b));
  console.log(calls.join(' '), '->', sorted.join());
  console.log('with a boolean', [...numbers].sort((a, b) => a > b).join());
}
console.log([10, undefined, 9, , 1].sort().map(String).join());
