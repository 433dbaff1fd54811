// Nested loops over arrays and typed arrays: edit distance, a sieve and a matrix product.
function distance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const next = [i];
    for (let j = 1; j <= b.length; j++) {
      next[j] = Math.min(row[j] + 1, next[j - 1] + 1, row[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
    }
    row = next;
  }
  return row[b.length];
}
function primes(limit) {
  const crossed = new Uint8Array(limit);
  let count = 0;
  for (let n = 2; n < limit; n++) {
    if (crossed[n]) continue;
    count++;
    for (let m = n * 2; m < limit; m += n) crossed[m] = 1;
  }
  return count;
}
function trace(size, seed) {
  const m = new Float64Array(size * size).map((_, i) => ((i * seed) % 17) / 4);
  let total = 0;
  for (let i = 0; i < size; i++) for (let k = 0; k < size; k++) total += m[i * size + k] * m[k * size + i];
  return total;
}
let checksum = 0;
for (let round = 0; round < 100; round++) {
  checksum += distance('microtask queue '.repeat(6), `macro${round} task list `.repeat(6));
  checksum += primes(12000 + round) + trace(60, round);
}
console.log(checksum);
