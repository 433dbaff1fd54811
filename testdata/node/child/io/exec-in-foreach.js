// forEach does not wait for promisified exec; Promise.all does.
const { promisify } = require('util');
const exec = promisify(require('child_process').exec);
async function main() {
  const commands = ['echo a', 'echo b', 'echo c', 'echo d'];
  console.log('start');
  try {
    const results = await Promise.all(commands.map((command) => exec(command)));
    console.log('finished', results.length);
  } catch (error) {
    console.log('failed');
  }
}
main();
console.log('after main');
