const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'race-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

async function publish(name, text) {
  const draft = path.join(folder, 'draft');
  await fs.promises.writeFile(draft, text);
  await fs.promises.rename(draft, path.join(folder, name)); // file-race
}
Promise.allSettled([publish('a.txt', 'A'), publish('b.txt', 'B')]);
