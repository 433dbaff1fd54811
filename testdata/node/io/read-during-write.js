// A read that does not wait for a write finds no file, an empty one or the data.
const fs = require('fs');
const file = require('path').join(require('os').tmpdir(), `read-during-write-${process.pid}`);
fs.writeFile(file, 'saved', () => {});
fs.readFile(file, 'utf8', (error, text) => console.log(error ? error.code : `[${text}]`));
process.on('exit', () => fs.unlinkSync(file));
