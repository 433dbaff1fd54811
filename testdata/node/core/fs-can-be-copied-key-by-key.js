// Wrappers of fs copy it in the order of its keys, and probe the constants of the platform.
const fs = require('fs');
const copy = {};
for (const key of Object.getOwnPropertyNames(fs)) Object.defineProperty(copy, key, Object.getOwnPropertyDescriptor(fs, key));
console.log(Object.getOwnPropertyNames(copy).join(' '));
console.log(copy.readFile === fs.readFile, typeof fs.realpath.native, typeof fs.realpathSync.native);
if (require('constants').hasOwnProperty('O_SYMLINK')) copy.linksCanBeOpened = true;
