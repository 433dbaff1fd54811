// Entries expire on unreferenced timers that a hit refreshes, so the cache never keeps the process alive.
const { setTimeout: later } = require('timers');
const { types, isDeepStrictEqual } = require('util');

const cache = new Map();
function remember(key, load) {
  if (cache.has(key)) {
    cache.get(key).timer.refresh();
  } else {
    const timer = later(() => console.log('expired', key, cache.delete(key)), 400).unref();
    cache.set(key, { timer, value: load() });
  }
  return cache.get(key).value;
}

const load = async () => (console.log('loading'), { roles: ['admin'] });
console.log(types.isPromise(remember('a', load)), types.isAsyncFunction(load), later === setTimeout);
remember('b', load);
setTimeout(async () => console.log('hit', isDeepStrictEqual(await remember('a', load), { roles: ['admin'] })), 200);
setTimeout(() => console.log('left', [...cache.keys()]), 500);
