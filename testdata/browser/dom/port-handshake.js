const { port1, port2 } = new MessageChannel();
addEventListener('message', (e) => {
  console.log(e.data.type, e.source === window, e.ports.length);
  e.ports[0].postMessage('hello');
});
port1.onmessage = (e) => console.log(e.data);
postMessage({ type: 'init' }, '*', [port2]);
try {
  postMessage(() => {}, '*');
} catch (e) {
  console.log(e.name);
}
