// dispatchEvent runs its listeners inside the call. Node ignores capture and lets in a listener that is added meanwhile.
const target = new EventTarget();
const twice = () => console.log('added twice, called once');
target.addEventListener('go', (event) => {
  console.log('first', event.eventPhase, event.currentTarget === target, event.isTrusted);
  Promise.resolve().then(() => console.log('microtask'));
  target.addEventListener('go', () => console.log('added meanwhile'), { once: true });
}, { once: true });
target.addEventListener('go', twice);
target.addEventListener('go', twice);
target.addEventListener('go', { handleEvent: (event) => event.preventDefault() });
target.addEventListener('go', () => console.log('capture'), true);
console.log(target.dispatchEvent(new Event('go', { cancelable: true })));
console.log(target.dispatchEvent(new Event('go')));
target.addEventListener('stop', (event) => event.stopImmediatePropagation());
target.addEventListener('stop', () => console.log('never'));
target.dispatchEvent(new Event('stop'));
console.log('script');
