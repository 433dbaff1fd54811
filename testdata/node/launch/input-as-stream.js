// A file on standard input gives its data and then end, each from the poll phase, and never close.
process.stdin.setEncoding('utf8');
process.stdin.on('data', (text) => {
  console.log(JSON.stringify(text));
  process.nextTick(() => console.log('tick'));
});
process.stdin.on('end', () => console.log('end')).on('close', () => console.log('close'));
Promise.resolve().then(() => console.log('promise'));
console.log(process.stdin.fd, process.stdin.isTTY, require('tty').isatty(0), process.stdin.setRawMode);
