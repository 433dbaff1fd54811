import { parentPort, workerData } from 'node:worker_threads';
import { setTimeout as sleep } from 'node:timers/promises';

const methods = {
  divide(a, b) {
    if (b === 0) throw new RangeError('division by zero');
    return (a / b).toFixed(workerData.precision);
  },
  async slowSum(numbers) {
    await sleep(300);
    return numbers.reduce((a, b) => a + b);
  },
};
parentPort.on('message', async ({ id, method, args }) => {
  try {
    parentPort.postMessage({ id, result: await methods[method](...args) });
  } catch (error) {
    parentPort.postMessage({ id, error });
  }
});
