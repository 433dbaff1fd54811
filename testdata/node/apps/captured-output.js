// A helper replaces process.stdout.write to capture what the console prints, but only until it returns.
function capture(action) {
  const original = process.stdout.write;
  const lines = [];
  process.stdout.write = (text) => lines.push(text) > 0;
  try {
    action();
  } finally {
    process.stdout.write = original;
  }
  return lines;
}

const captured = capture(() => {
  console.log('inside %s', 'capture');
  process.nextTick(() => console.log('too late to be captured'));
});
console.log(captured);
process.stdout.write('written\n', () => console.log('write callback'));
process.stdout.write(Buffer.from('as bytes\n'));
Promise.resolve().then(() => console.log('promise'));
