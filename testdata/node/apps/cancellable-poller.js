// A poller built on timers/promises stops when its signal aborts, and says why.
const timers = require('timers/promises');

async function poll(signal) {
  try {
    for (let round = 1; ; round++) {
      console.log('round', await timers.setImmediate(round, { signal }));
      if (round === 2) await timers.setTimeout(5000, 'late', { signal });
    }
  } catch (error) {
    console.log(error.name, error.code, error.cause);
  } finally {
    console.log('poller stopped');
  }
}

const controller = new AbortController();
poll(controller.signal).then(() => timers.setTimeout(1, 'again', { signal: controller.signal })).catch((error) => {
  console.log('refused at once:', error.message);
});
timers.setTimeout(200).then(() => {
  controller.abort('deadline');
  let chain = Promise.resolve();
  for (let step = 1; step <= 9; step++) chain = chain.then(() => console.log('microtask', step));
});
timers.setTimeout(5000, null, { ref: false }).then(() => console.log('never'));
