// The output of one command is piped into another, as a shell would.
const { spawn } = require('child_process');
const list = spawn('printf', ['b\\na\\n']);
const sort = spawn('sort');
list.stdout.pipe(sort.stdin);
const chunks = [];
sort.stdout.on('data', (chunk) => chunks.push(chunk));
list.on('close', () => console.log('list done'));
sort.on('close', (code) => console.log('sorted', code, Buffer.isBuffer(Buffer.concat(chunks))));
