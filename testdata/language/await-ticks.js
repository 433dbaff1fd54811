// Awaiting a promise takes three microtasks before Node 12 and one since; returning one always takes three.
let tick = 0;
(function count() { if (++tick < 20) Promise.resolve().then(count); })();
const log = label => () => console.log(tick, label);
const thenable = { then(resolve) { resolve(); } };
(async () => { await 1; log('await value')(); })();
(async () => { await Promise.resolve(); log('await promise')(); })();
(async () => { await thenable; log('await thenable')(); })();
(async () => { try { await Promise.reject(); } catch (e) { log('await rejection')(); } })();
(async () => 1)().then(log('return value'));
(async () => Promise.resolve())().then(log('return promise'));
(async () => await Promise.resolve())().then(log('return await'));
(async () => { throw 1; })().catch(log('throw'));
