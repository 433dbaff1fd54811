// events.once also waits on an EventTarget.
const { once, getEventListeners, setMaxListeners } = require('events');
const target = new EventTarget(), ac = new AbortController();
setMaxListeners(20, target);
once(target, 'go').then(([e]) => console.log('go', e.type));
once(target, 'never', { signal: ac.signal }).catch((e) => console.log(e.name));
console.log(getEventListeners(target, 'go').length);
ac.abort(); target.dispatchEvent(new Event('go'));
Promise.resolve().then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3));
