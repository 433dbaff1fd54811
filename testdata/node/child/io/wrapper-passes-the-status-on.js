// A wrapper script runs a tool and exits with the tool's status.
const { spawn } = require('node:child_process');
const tool = spawn('ls', ['-d', '/']);
let output = '';
tool.stdout.setEncoding('utf8');
tool.stdout.on('data', (text) => { output += text; });
tool.stdout.on('end', () => console.log('output ended'));
tool.on('close', (code) => {
  console.log('tool closed');
  process.exit(code);
});
process.on('exit', () => console.log('wrapper exits'));
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
