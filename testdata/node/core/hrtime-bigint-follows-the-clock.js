// process.hrtime.bigint() gives a BigInt that only grows, and a loop that waits on it lets timers fall due.
const start = process.hrtime.bigint();
const end = process.hrtime.bigint();
console.log(typeof start, typeof (end - start), typeof Number(end - start), typeof ((end - start) / 1000n));
console.log(end > start, end - start > 0n, start === end, typeof -start, typeof start.toString());
try {
  console.log((end - start) / 1e6);
} catch (error) {
  console.log(error.message);
}
setTimeout(() => console.log('timer'), 5);
setImmediate(() => console.log('immediate'));
while (process.hrtime.bigint() - start < 20000000n);
const deadline = process.hrtime.bigint() + 10000000n;
while (process.hrtime.bigint() < deadline);
while (Number(process.hrtime.bigint() - start) / 1e6 < 50);
console.log('waited', Number(process.hrtime.bigint() - start) / 1e6 >= 50);
