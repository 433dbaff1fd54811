// A value passes through the whole chain before the next is read, and take closes its source.
function* count() {
  try {
    for (let n = 1; ; n++) {
      console.log('read', n);
      yield n;
    }
  } finally {
    console.log('closed');
  }
}
const chain = count().filter(n => n % 2 === 0).flatMap(n => [n, -n]).drop(1).take(2);
console.log('nothing has run');
console.log(chain.toArray().join());
