const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'race-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

const file = path.join(folder, 'result');
fs.writeFile(file + '.part', 'done', () => fs.rename(file + '.part', file, () => {}));
let tries = 0;
(function poll() {
  fs.readFile(file, 'utf8', (error) => { if (error && ++tries < 3) setTimeout(poll, 50); });
})();
