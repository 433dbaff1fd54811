import fs from 'node:fs/promises';
await fs.writeFile('ab.txt', 'x\ny\n');
const c = new AbortController();
const p = fs.readFile('ab.txt', { signal: c.signal });
c.abort();
await p.catch((e) => console.log(e.name, e.code));
const h = await fs.open('ab.txt');
for await (const l of h.readLines()) console.log(l);
await fs.rm('ab.txt', { force: true });
