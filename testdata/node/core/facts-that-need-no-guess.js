// Listing the environment, asking for a terminal and reading http.METHODS have no effect.
Object.keys(process.env);
console.log(require('tty').isatty(1), require('tty').isatty(-1), require('http').METHODS.join());
