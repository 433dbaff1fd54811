const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'race-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

const logs = path.join(folder, 'logs');
async function log(line) {
  try {
    await fs.promises.mkdir(logs);
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
  }
  await fs.promises.appendFile(path.join(logs, 'app.log'), line + '\n');
}
log('one');
log('two');
