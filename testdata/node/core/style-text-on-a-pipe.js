// A pipe gets no colors unless the check of the stream is turned off.
const { styleText, stripVTControlCharacters } = require('util');
console.log(JSON.stringify(styleText('red', 'a')));
console.log(JSON.stringify(styleText(['bold', 'green'], 'b', { validateStream: false })));
console.log(stripVTControlCharacters('\x1b[31mc\x1b[39m'));
try { styleText('nope', 'a'); } catch (e) { console.log(e.code); }
