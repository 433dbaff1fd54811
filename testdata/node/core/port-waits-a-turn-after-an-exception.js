// An exception in a message listener ends the visit to the port. A handler that was null keeps its place.
const { port1, port2 } = new MessageChannel();
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
port1.onmessage = () => console.log('replaced');
port1.addEventListener('message', (event) => { throw new Error(event.data + ' ' + event.composedPath().length); });
port1.onmessage = null;
port1.onmessage = (event) => console.log('handler', event.data);
port2.postMessage('one');
port2.postMessage('two');
setImmediate(() => { console.log('immediate'); port2.close(); });
