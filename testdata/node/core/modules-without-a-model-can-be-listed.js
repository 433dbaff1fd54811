// Compiled imports probe and copy a core module that the program may never use.
for (const name of ['tls', 'http2']) {
  const loaded = require(name);
  console.log(loaded.__esModule, Object.keys(loaded).sort().join(' '), typeof loaded.connect);
}
