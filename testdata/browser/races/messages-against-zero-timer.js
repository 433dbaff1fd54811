// A port, the window and the timers are three sources, and the browser picks among them.
setTimeout(() => console.log('timer'), 0);
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('port');
port2.postMessage(0);
onmessage = () => console.log('window');
postMessage(0, '*');
