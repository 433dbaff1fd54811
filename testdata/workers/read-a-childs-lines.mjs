// A child's output is read line by line, and its status is awaited.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
const child = spawn(process.execPath, [fileURLToPath(new URL('./lib/report.js', import.meta.url))]);
const closed = once(child, 'close');
let errors = '';
child.stderr.on('data', (chunk) => (errors += chunk));
for await (const line of createInterface({ input: child.stdout })) console.log('child said', line);
const [code] = await closed;
console.log('status', code, errors.trim());
