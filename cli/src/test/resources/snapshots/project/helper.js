function log(...parts) {
  console.log('>', ...parts);
}
const warn = (text) => log('!', text);
setTimeout(log, 0, 'timer');
Promise.resolve().then(() => warn('microtask'));
log('start');
warn('end');
