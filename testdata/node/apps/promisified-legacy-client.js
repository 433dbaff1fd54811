// A callback API is wrapped with promisify, one method with its own custom form, and wrapped back with callbackify.
const { promisify, callbackify } = require('util');

const client = {
  store: new Map([['user:1', 'Ada']]),
  get(key, callback) {
    if (!this.store.has(key)) return process.nextTick(callback, new Error(`no ${key}`));
    setImmediate(callback, null, this.store.get(key));
  },
  exists(key, callback) {
    callback(this.store.has(key));
  },
};
client.exists[promisify.custom] = (key) => new Promise((resolve) => client.exists(key, resolve));

const get = promisify(client.get).bind(client);
const exists = promisify(client.exists);
const sleep = promisify(setTimeout);

async function greet(key) {
  console.log(key, 'exists:', await exists(key));
  const name = await get(key);
  return sleep(1, `hello ${name}`);
}

for (const key of ['user:1', 'user:2']) {
  callbackify(greet)(key, (error, greeting) => console.log(key, error ? error.message : greeting));
}
callbackify(() => Promise.reject(null))((error) => console.log(error.code, error.reason));
Promise.resolve().then(() => console.log('microtask'));
process.nextTick(() => console.log('tick'));
