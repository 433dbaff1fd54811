// The second question is asked after the whole chunk has been handed out, so it is never answered.
import { createInterface } from 'node:readline/promises';
const reader = createInterface({ input: process.stdin, output: process.stdout });
reader.on('close', () => reader.question('late? ').catch((error) => console.log(error.code)));
console.log(await reader.question('first? '));
console.log(await reader.question('second? '));
