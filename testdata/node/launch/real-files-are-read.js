// Files under the root have their real names, sizes and contents, and any other name there is missing.
const fs = require('fs');
const path = require('path');
const data = path.join(__dirname, 'lib', 'data');
console.log(fs.readdirSync(data), fs.statSync('lib/data/a.txt').size, fs.existsSync('lib/data/none'));
console.log(fs.readdirSync(data, { withFileTypes: true }).map((entry) => entry.isDirectory()));
for (const failing of [() => fs.readFileSync('lib/data/a.txt/x'), () => fs.readFileSync(data), () => fs.rmdirSync(data), () => fs.mkdirSync(data)]) {
  try {
    failing();
  } catch (error) {
    console.log(error.code);
  }
}
fs.readFile(path.join(data, 'b.json'), 'utf8', (error, text) => {
  console.log(error, JSON.parse(text));
  fs.readFile('lib/none/x', (missing) => console.log(missing.code));
});
