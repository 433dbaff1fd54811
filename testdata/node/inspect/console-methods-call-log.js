// Node's count, group and table print through console.log, so replacing it catches them too.
const { Console } = console;
const log = console.log;
console.log = (...values) => log('>', ...values);
console.count();
console.group('group');
console.dir('not through log');
console.table(['中文', '✅']);
console.groupEnd();
const own = new Console(new (require('stream').Writable)({ write(chunk, encoding, done) { log(JSON.stringify(String(chunk))); done(); } }));
own.log('to %s', 'a stream', { a: 1 });
