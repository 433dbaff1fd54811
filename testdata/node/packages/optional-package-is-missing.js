// A package that probes for one which it does not depend on gets Node's error.
console.log(require('probing'));
