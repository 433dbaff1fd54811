// Everything in a folder that the program made is known: listings, kinds, sizes and errors.
const fs = require('fs');
const os = require('os');
const path = require('path');

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'tree-'));
fs.mkdirSync(path.join(root, 'src', 'lib'), { recursive: true });
for (const name of ['src/b.js', 'src/a.js', 'src/lib/c.js', 'README']) fs.writeFileSync(path.join(root, name), name);
fs.copyFileSync(path.join(root, 'README'), path.join(root, 'COPY'));
fs.appendFileSync(path.join(root, 'COPY'), '!');

for (const attempt of [
  () => fs.mkdirSync(path.join(root, 'src')),
  () => fs.rmdirSync(path.join(root, 'src')),
  () => fs.readFileSync(path.join(root, 'src')),
  () => fs.readdirSync(path.join(root, 'README')),
  () => fs.writeFileSync(path.join(root, 'no', 'file'), ''),
  () => fs.writeFileSync(path.join(root, 'README'), '', { flag: 'wx' }),
]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.code, error.errno, error.syscall);
  }
}

function remove(folder, indent) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const file = path.join(folder, entry.name);
    console.log(indent + entry.name, entry.isDirectory() ? '/' : fs.statSync(file).size);
    if (entry.isDirectory()) remove(file, `${indent}  `);
    else fs.unlinkSync(file);
  }
  fs.rmdirSync(folder);
}
remove(root, '');
console.log(fs.existsSync(root));
