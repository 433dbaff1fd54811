// A transferred port keeps the messages that wait in it.
const { port1, port2 } = new MessageChannel();
port1.onmessage = (e) => { console.log('reply', e.data); port1.close(); };
addEventListener('message', (e) => {
  console.log('got', e.data, e.ports.length);
  e.ports[0].onmessage = (m) => { console.log('queued', m.data); e.ports[0].postMessage('pong'); };
});
port1.postMessage('ping');
window.postMessage('port', '*', [port2]);
