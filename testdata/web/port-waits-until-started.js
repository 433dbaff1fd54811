// Messages are copied when they are posted, wait in a port until it is started, and arrive one task each.
const { port1, port2 } = new MessageChannel();
const message = { count: 1 };
port1.postMessage(message);
message.count++;
port1.postMessage(message);
setTimeout(() => {
  console.log('listening');
  port2.onmessage = ({ data }) => {
    console.log('message', data.count);
    queueMicrotask(() => console.log('microtask', data.count));
    if (data.count === 2) port2.close();
  };
}, 60);
