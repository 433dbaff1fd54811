// util.parseArgs reads the arguments that the user gives.
const { values, positionals } = require('util').parseArgs({ options: { size: { type: 'string' } }, allowPositionals: true });
console.log(values.size, positionals);
