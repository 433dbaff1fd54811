const start = Date.now();
const stamp = BigInt(start);
console.log(typeof stamp, stamp === BigInt(start), stamp > 0n, typeof ((stamp << 22n) | 1n), stamp * 1000000n > stamp - stamp);
try {
  stamp + 1;
} catch (error) {
  console.log(error.message);
}
