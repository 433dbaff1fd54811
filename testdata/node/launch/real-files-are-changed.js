// Later calls see what the program does to real files. It undoes all of it, for the next recording.
const fs = require('fs');
fs.appendFileSync('lib/data/a.txt', 'more');
fs.renameSync('lib/data', 'lib/moved');
console.log(fs.existsSync('lib/data/b.json'), fs.readdirSync('lib').filter((name) => !name.includes('.')));
console.log(fs.readFileSync('lib/moved/a.txt', 'utf8'), fs.readdirSync('lib/moved/deep'));
fs.renameSync('lib/moved', 'lib/data');
fs.writeFileSync('lib/data/a.txt', 'first\n');
fs.writeFileSync('lib/new.txt', 'new');
console.log(fs.readdirSync('lib').includes('new.txt'));
fs.unlinkSync('lib/new.txt');
console.log(fs.readdirSync('lib').includes('new.txt'));
