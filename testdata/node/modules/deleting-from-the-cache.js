// A file runs once, unless its entry in require.cache is deleted.
console.log(require('./lib/counter.cjs').next(), require('./lib/counter.cjs').next());
delete require.cache[require.resolve('./lib/counter.cjs')];
console.log(require('./lib/counter.cjs').next());
try {
  console.log(require('./lib/waits.mjs'));
} catch (error) {
  console.log(error.code);
}
