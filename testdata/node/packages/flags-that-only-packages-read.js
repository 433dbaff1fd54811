// A program is taken to have no arguments if only packages look for them, and the path of Node is never a flag.
const flags = require('flags');
console.log(['color', 'no-color', 'verbose', 'quiet'].filter(flags.has), process.execPath === '--color');
