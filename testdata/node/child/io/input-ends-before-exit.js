// What is written to a child is taken at once, and its output ends before close.
const { spawn } = require('child_process');
const child = spawn('cat');
child.stdout.on('data', () => console.log('data')).on('end', () => console.log('end'));
child.on('close', (code) => console.log('close', code));
child.stdin.write('a', () => console.log('written'));
child.stdin.end();
