// A small shell prompts after each line, and says goodbye when its input ends.
const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout, prompt: 'todo> ' });
const items = [];
rl.prompt();
rl.on('line', (line) => {
  switch (line.trim()) {
    case 'quit':
      return rl.close();
    case 'count':
      console.log(items.length);
      break;
    default:
      items.push(line);
  }
  rl.prompt();
}).on('close', () => {
  console.log(`bye, ${items.length} items`);
  process.exit(0);
});
