// A stream on a missing file reports the failed open, and a pipeline passes the error on.
const fs = require('fs');
const { pipeline, PassThrough } = require('stream');
const file = require('path').join(require('os').tmpdir(), `missing-${process.pid}`);
const source = fs.createReadStream(file);
source.on('error', (error) => console.log('source', error.code));
source.on('end', () => console.log('end'));
pipeline(source, new PassThrough(), (error) => console.log('pipeline', error.code, error.syscall));
console.log('started');
