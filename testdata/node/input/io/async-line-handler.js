// readline does not wait for an async listener, so close comes before the work ends.
const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, terminal: false });
let saved = 0;
rl.on('line', async (line) => {
  await new Promise((resolve) => setTimeout(resolve, 20));
  saved++;
});
rl.on('close', () => console.log('closed'));
process.on('exit', () => console.log('exit'));
console.log('waiting for input');
