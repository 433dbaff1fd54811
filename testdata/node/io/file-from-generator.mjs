import { writeFile, readFile, utimes } from 'node:fs/promises';
import { Readable } from 'node:stream';
async function* rows() {
  for (const n of [1, 2]) {
    console.log('row', n);
    yield `${n}\n`;
  }
}
await writeFile('rows.txt', rows());
await writeFile('rows.txt', Readable.from(['3']), { flag: 'a' });
console.log(JSON.stringify(await readFile('rows.txt', 'utf8')));
