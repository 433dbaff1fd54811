// On Node a port's close event comes in the close phase, and its peer's one turn later.
const { port1, port2 } = new MessageChannel();
port1.on('close', () => console.log('port1 closed'));
port2.on('close', () => console.log('port2 closed'));
port2.on('message', (value) => console.log('message', value, port2.hasRef()));
port1.postMessage('last');
port1.close();
(function turn(n) {
  if (n <= 3) setImmediate(() => { console.log('turn', n); turn(n + 1); });
})(1);
