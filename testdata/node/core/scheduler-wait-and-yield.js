// The scheduler of timers/promises uses ordinary timers and immediates.
const { scheduler, setTimeout: sleep, setImmediate: turn } = require('timers/promises');
setImmediate(() => console.log('immediate'));
scheduler.yield().then(() => console.log('yield'));
turn('value').then(console.log);
scheduler.wait(60).then(() => console.log('wait'));
sleep(500, 0, { ref: false }).then(() => console.log('never'));
sleep(200, 0, { signal: AbortSignal.timeout(120) }).catch((e) => console.log(e.name, e.code, e.cause.name));
