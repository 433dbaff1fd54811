// Call sites give the file of each function that was called directly, and there are as many as the limit allows.
const { stack, file } = require('./lib/asks.js');
console.log(stack.length, require('path').basename(stack[0].getFileName()), stack[1].getFileName() === file, stack[1].isEval());
