const { MessageChannel, receiveMessageOnPort } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
const b = new ArrayBuffer(4);
port1.postMessage(b, [b]);
port1.postMessage(2);
console.log(b.byteLength, receiveMessageOnPort(port2).message.byteLength);
port2.once('message', (m) => {
  console.log(m);
  port2.close();
});
