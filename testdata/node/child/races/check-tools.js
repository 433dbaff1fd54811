// A doctor command looks for the tools that it needs, one after another.
const { promisify } = require('util');
const execFile = promisify(require('child_process').execFile);

async function has(tool) {
  try {
    await execFile(tool, ['--version'], { timeout: 5000 });
    return 'found';
  } catch (error) {
    return error.code === 'ENOENT' ? 'not installed' : 'broken';
  }
}

(async () => {
  for (const tool of ['cat', 'no-such-compiler']) console.log(tool, await has(tool));
  console.log('checked');
})();
console.log('checking tools...');
