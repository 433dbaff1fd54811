// A cycle sees the exports so far, and require drains no queue.
Promise.resolve().then(() => console.log('micro'));
require('./lib/ping.cjs');
console.log(module.children.length, module.loaded, require.resolve('./lib/ping.cjs') in require.cache);
setImmediate(() => console.log(module.loaded));
