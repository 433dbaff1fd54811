const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'race-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

const file = path.join(folder, 'state.json');
const state = {};
let saving = false, dirty = false;
async function save() {
  if (saving) { dirty = true; return; }
  saving = true;
  do {
    dirty = false;
    await fs.promises.writeFile(file + '.tmp', JSON.stringify(state));
    await fs.promises.rename(file + '.tmp', file);
  } while (dirty);
  saving = false;
}
state.a = 1; save();
setTimeout(() => { state.b = 2; save(); }, 1);
