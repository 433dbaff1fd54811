// The frames of a stack, the time and a random id are unknown, but nothing printed here depends on them.
const { stack } = new Error('boom');
console.log(stack.split('\n')[0], stack.startsWith('Error'), stack.includes('boom'));
console.log(JSON.parse(JSON.stringify({ name: 'job', at: Date.now() })).name);
const pending = new Map();
for (const name of ['a', 'b', 'c']) pending.set(Math.random().toString(36), name);
console.log([...pending.values()].join(), new Date().getHours() < 24, new Date().getFullYear() > 2000);
