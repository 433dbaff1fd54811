// The promise has the child, and gives both outputs.
import { exec } from 'node:child_process';
import { promisify } from 'node:util';
const running = promisify(exec)('echo hi');
running.child.on('exit', () => console.log('exit'));
const result = await running;
console.log(Object.keys(result), typeof result.stdout);
