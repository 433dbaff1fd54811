// util.aborted returns its promise from an async function, so it settles two microtasks late.
const { aborted } = require('util');
const controller = new AbortController();
aborted(controller.signal, controller).then((event) => console.log('aborted', event.type));
controller.abort();
aborted(controller.signal, controller).then((event) => console.log('already', event));
let chain = Promise.resolve();
for (const step of [1, 2, 3, 4]) chain = chain.then(() => console.log(step));
