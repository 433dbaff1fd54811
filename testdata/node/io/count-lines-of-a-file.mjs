// Reading a file line by line, and aborting a read that has been started.
import { createReadStream } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';

const file = `${tmpdir()}/count-lines-${process.pid}.csv`;
await writeFile(file, 'id,name\n1,Ada\n2,Lin');
for await (const line of createInterface({ input: createReadStream(file) })) console.log(line.split(','));

const controller = new AbortController();
const reading = readFile(file, { signal: controller.signal });
controller.abort();
await reading.catch((error) => console.log(error.name, error.code));
await rm(file);
await rm(file).catch((error) => console.log(error.code));
