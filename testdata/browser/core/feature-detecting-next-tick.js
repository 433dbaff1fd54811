// A library that finds no nextTick falls back on a MutationObserver.
let defer;
if (typeof process === 'object' && process.nextTick) defer = process.nextTick;
else if (window.setImmediate) defer = setImmediate;
else if ('MutationObserver' in self && /native code/.test(MutationObserver.toString())) {
  const node = document.createTextNode(''), queue = [];
  new MutationObserver(() => queue.splice(0).forEach((f) => f())).observe(node, { characterData: true });
  defer = (f) => { queue.push(f); node.data = queue.length; };
}
setTimeout(() => console.log('timer'));
defer(() => console.log('one'));
Promise.resolve().then(() => console.log('promise'));
defer(() => console.log('two'));
