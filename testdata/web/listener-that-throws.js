// On Node the other listeners still run, and the exception becomes uncaught in a tick.
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
const target = new EventTarget();
target.addEventListener('go', () => { throw new Error('thrown'); });
target.addEventListener('go', async () => { throw new Error('rejected'); });
target.addEventListener('go', (event) => console.log('still called', event.currentTarget === null, event.eventPhase));
target.dispatchEvent(new Event('go'));
console.log(target, new AbortController(), [[AbortSignal.abort()]], AbortController);
setImmediate(() => console.log('immediate'));
