// A question writes its text and takes the next line away from the listeners.
const reader = require('readline').createInterface({ input: process.stdin, output: process.stdout, prompt: '$ ' });
reader.on('line', (line) => console.log('line', line)).on('close', () => console.log('close'));
reader.question('count? ', (count) => {
  console.log(count);
  reader.question('name? ', (name) => {
    console.log(name);
    reader.prompt();
  });
});
