// With a signal that is already aborted, fetch sends nothing and rejects within the microtasks.
fetch('http://127.0.0.1/', { signal: AbortSignal.abort(new Error('gave up')) }).catch(({ message }) => console.log(message));
(async () => {
  for (let turn = 1; turn <= 4; turn++) console.log('turn', await turn);
})();
