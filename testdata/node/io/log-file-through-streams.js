// Lines written to a file stream before it opens are buffered, and come back in chunks of the asked size.
const fs = require('fs');
const file = require('path').join(require('os').tmpdir(), `log-stream-${process.pid}`);
const log = fs.createWriteStream(file, { flags: 'a' });
for (const event of ['open', 'ready', 'finish']) log.on(event, () => console.log('log', event));
log.write('one\n', () => console.log('one written'));
log.write('two\n');
log.end('three\n');
log.on('close', () => {
  console.log('log close', log.bytesWritten);
  const reader = fs.createReadStream(file, { encoding: 'utf8', highWaterMark: 6, start: 1 });
  reader.on('data', (chunk) => console.log(JSON.stringify(chunk)));
  reader.on('end', () => console.log('reader end'));
  reader.on('close', () => {
    console.log('reader close', reader.bytesRead);
    fs.unlinkSync(file);
  });
});
