// An aborted signal fails an operator, and the async operators reject their bad arguments.
import { Readable } from 'stream';
const numbers = () => Readable.from([1, 2, 3]);
const report = (promise) => promise.then(console.log, (error) => console.log(error.code));
const aborting = (use) => {
  const controller = new AbortController();
  const step = (n, ...rest) => (controller.abort(), console.log(n, rest.pop().signal.aborted), n);
  return report(use(step, { signal: controller.signal }));
};
await aborting((step, options) => numbers().map(step, options).toArray());
await aborting((step, options) => numbers().forEach(step, options));
await aborting((step, options) => numbers().reduce(step, 0, options));
const signal = AbortSignal.abort();
await report(numbers().take(1, { signal }).toArray());
await report(numbers().toArray({ signal }));
await report(numbers().reduce(Math.max, 0, { signal }));
await report(numbers().some(1));
await report(numbers().toArray({ signal: true }));
await report(numbers().find(Boolean, { concurrency: 0 }));
await report(numbers().take(1.5).toArray());
