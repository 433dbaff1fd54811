// Replies from a module worker are matched to their calls by id, and the slower call is answered last.
import { Worker } from 'node:worker_threads';

class Client extends Worker {
  #pending = new Map();
  #nextId = 1;
  constructor() {
    super(new URL('./lib/calculator.mjs', import.meta.url), { workerData: { precision: 2 } });
    this.on('message', ({ id, result, error }) => {
      const { resolve, reject } = this.#pending.get(id);
      this.#pending.delete(id);
      if (error) reject(error);
      else resolve(result);
    });
  }
  call(method, ...args) {
    return new Promise((resolve, reject) => {
      const id = this.#nextId++;
      this.#pending.set(id, { resolve, reject });
      this.postMessage({ id, method, args });
    });
  }
}

const client = new Client();
const slow = client.call('slowSum', [1, 2, 3]).then((sum) => console.log('sum', sum));
console.log('third', await client.call('divide', 1, 3));
try {
  await client.call('divide', 1, 0);
} catch (error) {
  console.log(error instanceof RangeError, error.message);
}
await slow;
console.log('stopped with', await client.terminate());
