// The promise forms of fs on a folder that the program makes.
const fs = require('fs'), os = require('os'), path = require('path');
(async () => {
  const dir = await fs.promises.mkdtemp(path.join(os.tmpdir(), 'po-'));
  await fs.promises.mkdir(path.join(dir, 'a/b'), { recursive: true });
  await fs.promises.writeFile(path.join(dir, 'a/x.txt'), 'hello', { flag: 'wx' });
  await fs.promises.writeFile(path.join(dir, 'a/x.txt'), 'again', { flag: 'wx' }).catch((e) => console.log(e.code));
  await fs.promises.truncate(path.join(dir, 'a/x.txt'), 2);
  console.log((await fs.promises.readdir(path.join(dir, 'a'), { withFileTypes: true })).map((d) => d.name + d.isFile()));
  await fs.promises.access(path.join(dir, 'a/x.txt'), fs.constants.R_OK);
  await fs.promises.rmdir(dir).catch((e) => console.log(e.code));
  console.log(await fs.promises.readFile(path.join(dir, 'a/x.txt'), 'utf8'));
  await fs.promises.rm(dir, { recursive: true, force: true }); console.log(fs.existsSync(dir));
})();
