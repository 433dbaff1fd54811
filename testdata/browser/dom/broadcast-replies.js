const [a, b, c] = [1, 2, 3].map(() => new BroadcastChannel('sync'));
b.onmessage = (e) => {
  console.log('b', e.data);
  b.postMessage('ack');
  b.close();
};
c.onmessage = (e) => console.log('c', e.data);
a.onmessage = (e) => console.log('a', e.data);
a.postMessage('hi');
