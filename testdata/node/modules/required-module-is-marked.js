// require gives an ES module that has a default export the __esModule mark, and the same object each time.
const marked = require('./lib/with-default.mjs');
console.log(marked, marked === require('./lib/with-default.mjs'), require('./lib/leaf.mjs').__esModule);
