// Each message reaches the other channels in the order of their creation.
const [a, b, c] = [1, 2, 3].map(() => new BroadcastChannel('room'));
c.onmessage = (e) => console.log('c', e.data);
b.onmessage = (e) => { console.log('b', e.data); queueMicrotask(() => console.log('micro')); };
a.onmessage = () => console.log('never');
a.postMessage(1); a.postMessage(2); a.close();
try { a.postMessage(3); } catch (e) { console.log(e.name); }
