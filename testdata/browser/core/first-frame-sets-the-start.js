// The usual test for the first frame takes one way, since a timestamp is never 0.
let start, frames = 0;
requestAnimationFrame(function step(time) {
  if (!start) { start = time; console.log('first'); }
  if (++frames < 3) requestAnimationFrame(step); else console.log('moved', time - start > 0);
});
