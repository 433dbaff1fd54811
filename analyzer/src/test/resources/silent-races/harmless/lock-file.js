const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'race-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

const lock = path.join(folder, 'leader');
function stand(name) {
  fs.writeFile(lock, name, { flag: 'wx' }, (error) => {
    if (!error) fs.writeFile(path.join(folder, `${name}.plan`), 'lead', () => {});
  });
}
stand('a');
stand('b');
