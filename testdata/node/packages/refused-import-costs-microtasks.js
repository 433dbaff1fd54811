// An import() that cannot be resolved rejects after a fixed number of microtasks, with no poll phase.
async function count(specifier) {
  let passed = 0;
  const spin = () => ++passed < 20 && queueMicrotask(spin);
  import(specifier).catch((error) => console.log(error.code, passed));
  queueMicrotask(spin);
  await new Promise((resolve) => setImmediate(resolve));
}
(async () => {
  for (const specifier of ['patterns/secret/a', '#absent', './lib', './lib/absent.mjs']) await count(specifier);
})();
