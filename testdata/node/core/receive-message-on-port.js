// A message that is taken from a port fires no event.
const { MessageChannel, receiveMessageOnPort } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
port1.postMessage({ n: 1 }); port1.postMessage(2);
console.log(receiveMessageOnPort(port2));
port2.on('message', (m) => { console.log('event', m, receiveMessageOnPort(port2)); port2.close(); });
