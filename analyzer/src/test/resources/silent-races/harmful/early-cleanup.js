const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'race-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

const upload = path.join(folder, 'upload.tmp');
fs.writeFileSync(upload, 'photo');
let stored;
fs.readFile(upload, (error, data) => { stored = data; }); // file-race
fs.unlink(upload, () => {});
