// An abort withdraws the question, so the next line goes to the listeners; the interface's own signal closes it.
import { createInterface } from 'node:readline/promises';
import { PassThrough } from 'node:stream';
const [question, reader] = [new AbortController(), new AbortController()];
const output = new PassThrough().on('data', (text) => console.log(JSON.stringify(String(text))));
const rl = createInterface({ input: new PassThrough(), output, signal: reader.signal });
rl.on('line', (line) => console.log('line', line)).on('close', () => console.log('close'));
setTimeout(() => question.abort());
await rl.question('name? ', { signal: question.signal }).catch((error) => console.log(error.name));
await rl.question('again? ', { signal: question.signal }).catch((error) => console.log(error.code));
rl.write('typed\n');
reader.abort();
console.log('done', typeof rl[Symbol.dispose]);
