// An array method reaches a proxy as single reads and writes.
const logging = new Proxy({}, {
  get: (_, trap) => (target, key, ...rest) => {
    console.log(trap, String(key));
    return Reflect[trap](target, key, ...rest);
  },
});
const list = new Proxy(['a', 'b'], logging);
list.push('c');
list.shift();
JSON.stringify(list);
