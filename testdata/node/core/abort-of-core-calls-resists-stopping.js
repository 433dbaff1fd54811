// stopImmediatePropagation does not hold back the abort listeners of Node's own functions.
const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', (event) => event.stopImmediatePropagation());
require('timers/promises').setTimeout(500, 'slept', { signal }).then(console.log, (e) => console.log(e.name));
require('events').addAbortListener(signal, () => console.log('listener'));
controller.abort();
