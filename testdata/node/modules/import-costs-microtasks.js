// From Node 22 import() needs no turn of the loop, only microtasks, and each major takes its own number of them.
let count = 0;

function measure(specifier) {
  count = 0;
  const beat = () => ++count < 20 && Promise.resolve().then(beat);
  queueMicrotask(beat);
  return import(specifier).then(() => console.log(specifier, count));
}

const specifiers = ['./lib/leaf.mjs', './lib/leaf.mjs', './lib/counter.cjs', 'path', 'path'];
(function next() {
  if (specifiers.length > 0) measure(specifiers.shift()).then(() => setImmediate(next));
})();
