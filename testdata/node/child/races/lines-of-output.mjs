// The lines of one chunk come together, and the loop ends with the pipe.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
for await (const line of createInterface({ input: spawn('printf', ['a\\nb\\n']).stdout })) console.log('line');
console.log('done');
