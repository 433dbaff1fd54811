// Paths that are made from the same unknown name the same file, however they are put together.
const fs = require('fs');
const path = require('path');
const folder = path.join(require('os').tmpdir(), 'job-' + require('crypto').randomUUID());
fs.mkdirSync(folder);
fs.writeFileSync(path.join(folder, 'a.txt'), 'one');
console.log(fs.readFileSync(`${folder}/a.txt`, 'utf8'));
fs.rmSync(folder, { recursive: true });
