// The clamp of nested timers shows on the clock.
let n = 0; const start = performance.now();
(function step() {
  if (++n < 20) return void setTimeout(step, 0);
  console.log('clamped', performance.now() - start > 30);
})();
