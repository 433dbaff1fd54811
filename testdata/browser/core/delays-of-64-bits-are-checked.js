// The delays of AbortSignal.timeout and postTask must be in range, and are cut to whole numbers.
const attempt = (label, f) => { try { console.log(label, f()); } catch (error) { console.log(label, error.name); } };
for (const delay of [-1, NaN, Infinity, 2 ** 53, -0.5, 1.5, '2', undefined]) attempt('timeout ' + delay, () => AbortSignal.timeout(delay).aborted);
(async () => {
  for (const delay of [-1, NaN, -0.5, null]) await scheduler.postTask(() => 'ran', { delay }).then(console.log, (error) => console.log(error.name));
  await scheduler.postTask(() => 'ran', { signal: null }).then(console.log, (error) => console.log(error.name));
  await scheduler.postTask(() => 'ran', 1).then(console.log, (error) => console.log(error.name));
  console.log(new TaskController() instanceof AbortController, Object.hasOwn(TaskController.prototype, 'abort'));
})();
