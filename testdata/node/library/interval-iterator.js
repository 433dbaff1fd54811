// timers/promises.setInterval yields the beats that a slow reader missed, and stops its timer on break or abort.
const { setInterval, setTimeout } = require('timers/promises');

(async () => {
  let beats = 0;
  for await (const value of setInterval(5, 'beat')) {
    console.log(value, ++beats);
    Promise.resolve().then(() => console.log('microtask', beats));
    if (beats === 2) break;
  }
  const controller = new AbortController();
  setTimeout(5).then(() => controller.abort());
  try {
    for await (const value of setInterval(5000, 'never', { signal: controller.signal })) console.log(value);
  } catch (error) {
    console.log(error.name);
  }
})();
