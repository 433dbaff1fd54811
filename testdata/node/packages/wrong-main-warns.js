// A main that leads nowhere falls back to index, with one warning in a tick.
process.on('warning', (warning) => console.log(warning.code));
console.log(require('wrong-main'), require('wrong-main'));
