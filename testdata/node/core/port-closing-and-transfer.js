// A closed port finishes the visit that it is in. A port that is sent to itself is lost, and its peer closes.
const { MessageChannel, receiveMessageOnPort } = require('worker_threads');
process.on('warning', (warning) => console.log(warning.message));
const early = new MessageChannel();
early.port1.on('message', (text) => console.log('early', text));
early.port2.postMessage('never seen');
early.port1.close();

const late = new MessageChannel();
late.port1.on('message', (text) => {
  console.log('late', text);
  late.port1.close();
  if (text === 'one') late.port2.postMessage('after the close');
});
late.port2.postMessage('one');
late.port2.postMessage('two');

const lost = new MessageChannel();
lost.port1.on('close', () => console.log('sent port closed'));
lost.port2.on('message', () => {}).on('close', () => console.log('sender closed'));
lost.port2.postMessage(null, [lost.port1]);

const unread = new MessageChannel();
unread.port1.on('close', () => console.log('unread closed'));
unread.port2.postMessage('waiting');
unread.port2.close();
setTimeout(() => {
  console.log(receiveMessageOnPort(unread.port1));
  unread.port1.on('message', () => {});
}, 60);
