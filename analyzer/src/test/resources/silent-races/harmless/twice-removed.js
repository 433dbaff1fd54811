const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'race-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

const file = path.join(folder, 'cache');
fs.writeFileSync(file, 'old');
const clear = () => fs.promises.unlink(file).catch((error) => { if (error.code !== 'ENOENT') throw error; });
async function page(name) {
  await clear();
  await fs.promises.mkdir(path.join(folder, 'out'), { recursive: true });
  await fs.promises.writeFile(path.join(folder, 'out', name), name);
  await fs.promises.writeFile(path.join(folder, 'out', 'robots.txt'), 'same');
}
page('a'); page('b');
