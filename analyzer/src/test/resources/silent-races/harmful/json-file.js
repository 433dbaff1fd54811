const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'race-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

const file = path.join(folder, 'todos.json');
fs.writeFileSync(file, '[]');
function add(title) {
  fs.readFile(file, 'utf8', (error, text) => {
    const todos = JSON.parse(text);
    todos.push(title);
    fs.writeFileSync(file, JSON.stringify(todos)); // lost-update
  });
}
add('milk');
add('eggs');
