// postMessage clones its data at the call, and each delivery is a task with its own microtasks.
addEventListener('message', (event) => {
  queueMicrotask(() => console.log('microtask', event.data.step));
  console.log('message', event.data.step, event.source === window, event.origin === location.origin);
});
const data = { step: 1 };
postMessage(data, '*');
data.step = 2;
window.postMessage(data);
Promise.resolve().then(() => console.log('promise'));
