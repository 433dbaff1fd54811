// A store writes a temporary file and renames it, so a reader sees the old or the new contents, exactly.
const fs = require('fs').promises;
const os = require('os');
const path = require('path');

async function save(file, config) {
  await fs.writeFile(`${file}.tmp`, JSON.stringify(config));
  await fs.rename(`${file}.tmp`, file);
}

async function load(file) {
  try {
    return JSON.parse(await fs.readFile(file, 'utf8'));
  } catch (error) {
    console.log('no config:', error.code, error.syscall);
    return { retries: 0 };
  }
}

(async () => {
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), 'store-'));
  const file = path.join(folder, 'config.json');
  const config = await load(file);
  await save(file, { ...config, name: 'café' });
  console.log(await load(file), await fs.readdir(folder), (await fs.stat(file)).size);
  await fs.unlink(file);
  await fs.rmdir(folder);
  console.log('cleaned up');
})();
