// An idle callback with a timeout runs although messages keep the loop busy.
const { port1, port2 } = new MessageChannel();
let busy = true;
port1.onmessage = () => { const t = Date.now(); while (Date.now() - t < 10); if (busy) port2.postMessage(0); else console.log('stopped'); };
port2.postMessage(0);
requestIdleCallback(() => { console.log('idle'); busy = false; }, { timeout: 40 });
