// postMessage copies its data at once.
const data = { n: 1, list: [1], when: new Date(0), map: new Map([[1, 2]]) };
onmessage = (e) => console.log(e.data.n, e.data.list.length, e.data.map.get(1), e.source === window, e.origin === location.origin, e.ports.length);
postMessage(data, '*'); data.n = 2; data.list.push(2);
postMessage(data, location.origin);
try { postMessage(() => {}, '*'); } catch (e) { console.log(e.name); }
