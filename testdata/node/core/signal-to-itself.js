// A signal that the process sends itself arrives from the loop.
process.once('SIGTERM', (name) => { console.log(name); clearInterval(keep); setImmediate(() => process.exit(143)); });
const keep = setInterval(() => {}, 1000);
process.on('exit', (c) => console.log('exit', c));
process.kill(process.pid, 'SIGTERM'); process.emit('custom'); console.log('sent');
