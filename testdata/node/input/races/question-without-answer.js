// If the input ends, a question is never answered, but close still comes.
const rl = require('readline').createInterface({ input: process.stdin });
rl.question('', () => {
  console.log('answered');
  rl.close();
});
rl.on('close', () => console.log('close'));
console.log('asked');
