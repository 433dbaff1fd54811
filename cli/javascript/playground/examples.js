// The examples. Their titles are the wording playground.example-<name>, and they have no comments to translate.
'use strict';

/** @type {Record<string, {source: string, kind?: string, runtime?: string}>} */
const EXAMPLES = {
  queues: {
    source: `console.log('start');

setTimeout(() => console.log('timer'), 0);

Promise.resolve()
  .then(() => console.log('first then'))
  .then(() => console.log('second then'));

queueMicrotask(() => console.log('microtask'));

console.log('end');
`,
  },
  await: {
    source: `async function boil() {
  console.log('water is on');
}

async function makeTea() {
  console.log('get a cup');
  await boil();
  console.log('pour');
}

setTimeout(() => console.log('drink'), 0);
makeTea();

new Promise(resolve => {
  console.log('find biscuits');
  resolve();
}).then(() => console.log('open the tin'));

console.log('sit down');
`,
  },
  chains: {
    source: `Promise.resolve()
  .then(() => console.log('a1'))
  .then(() => console.log('a2'))
  .then(() => console.log('a3'));

Promise.reject(new Error('no'))
  .then(() => console.log('b1'))
  .catch(() => console.log('b2'))
  .finally(() => console.log('b3'));
`,
  },
  'returned-promise': {
    source: `async function value() { return 1; }
async function promise() { return Promise.resolve(1); }
async function awaited() { return await Promise.resolve(1); }

promise().then(() => console.log('promise'));
awaited().then(() => console.log('awaited'));
value().then(() => console.log('value'));
`,
  },
  loops: {
    source: `const sleep = ms => new Promise(done => setTimeout(done, ms));

async function main() {
  [200, 100].forEach(async ms => {
    await sleep(ms);
    console.log('forEach', ms);
  });
  console.log('after forEach');

  for (const ms of [400, 300]) {
    await sleep(ms);
    console.log('for of', ms);
  }
  console.log('after for of');
}

main();
`,
  },
  race: {
    source: `setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));

Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));

console.log('script');
`,
  },
  module: {
    kind: 'mjs',
    runtime: 'node24',
    source: `process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));

console.log('script');
`,
  },
  'old-node': {
    runtime: 'node10',
    source: `setTimeout(() => {
  console.log('timer 1');
  Promise.resolve().then(() => console.log('promise 1'));
}, 0);

setTimeout(() => {
  console.log('timer 2');
  Promise.resolve().then(() => console.log('promise 2'));
}, 0);
`,
  },
  starvation: {
    source: `let ready = false;

setTimeout(() => {
  ready = true;
  console.log('ready');
}, 0);

async function wait() {
  console.log('waiting');
  while (!ready) await null;
  console.log('done');
}

wait();
`,
  },
  'lost-update': {
    source: `const sleep = ms => new Promise(done => setTimeout(done, ms));
let balance = 100;

async function deposit(amount) {
  const before = balance;
  await sleep(Math.random() * 50);
  balance = before + amount;
}

Promise.all([deposit(10), deposit(20)])
  .then(() => console.log('balance', balance));
`,
  },
  click: {
    kind: 'html',
    source: `<div id="card"><button id="like">Like</button></div>

<script>
  for (const id of ['like', 'card']) {
    document.getElementById(id).addEventListener('click', () => {
      console.log(id, 'listener');
      queueMicrotask(() => {
        console.log(id, 'microtask');
      });
    });
  }

  document.getElementById('like').click();
  setTimeout(() => console.log('now the user clicks'), 0);
  // @user click #like
</script>
`,
  },
  typescript: {
    kind: 'ts',
    source: `type Task = () => Promise<void>;

class Queue {
  private last: Promise<void> = Promise.resolve();

  add(task: Task): void {
    this.last = this.last.then(task);
  }
}

const job = (name: string, ms: number): Task => async () => {
  console.log('start', name);
  await new Promise<void>(done => setTimeout(done, ms));
  console.log('end', name);
};

const queue = new Queue();
queue.add(job('slow', 200));
queue.add(job('fast', 10));
console.log('queued');
`,
  },
};
