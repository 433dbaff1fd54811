// The lines of one chunk come in one go, and a last line without a break comes with the end.
const reader = require('readline').createInterface({ input: process.stdin });
reader.on('line', (line) => {
  console.log(line);
  Promise.resolve().then(() => console.log('after', line));
});
reader.on('close', () => console.log('close'));
