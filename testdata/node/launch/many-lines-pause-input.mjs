// More than 1024 waiting lines pause the input until all of them have been read.
import { createInterface } from 'node:readline';
const reader = createInterface({ input: process.stdin });
let count = 0;
for (const event of ['pause', 'resume', 'close']) reader.on(event, () => console.log(event, count));
for await (const line of reader) count += line.length;
console.log(count);
