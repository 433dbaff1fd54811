const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'race-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

const file = path.join(folder, 'a.txt');
async function main() {
  const out = fs.createWriteStream(file);
  out.end('x');
  await new Promise((resolve) => setTimeout(resolve, 2));
  await new Promise((resolve) => out.on('finish', resolve)); // hangs
}
main().catch(console.error);
