// A late write fails through its callback and an error event, and a split character is decoded whole.
const { PassThrough } = require('stream');
const stream = new PassThrough({ encoding: 'utf8' });
stream.on('data', (text) => console.log('data', text));
stream.on('error', (error) => console.log('error', error.code));
const bytes = Buffer.from('€');
stream.write(bytes.slice(0, 1));
stream.end(bytes.slice(1));
console.log('accepted', stream.write('late', (error) => console.log('callback', error.message)));
