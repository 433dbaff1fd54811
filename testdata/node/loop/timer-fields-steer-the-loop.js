// The loop reads a Timeout's _onTimeout, _repeat and _idleTimeout, so assigning them changes what runs.
const muted = setTimeout(() => console.log('muted'), 1);
muted._onTimeout = null;
const swapped = setTimeout(() => console.log('old'), 1.5);
swapped._onTimeout = () => console.log('new', swapped._idleTimeout, swapped._repeat, swapped._destroyed);
let rounds = 0;
const turned = setTimeout(() => {
  console.log('round', ++rounds, turned._idleTimeout);
  if (rounds === 1) turned._repeat = 30;
  else turned._idleTimeout = -1;
}, 1);
const cleared = setInterval(() => {}, 7);
clearInterval(cleared);
const immediate = setImmediate(() => {});
console.log(cleared._onTimeout, cleared._idleTimeout, cleared._repeat, immediate._destroyed);
process.on('exit', () => console.log(muted._destroyed, turned._destroyed, cleared._destroyed, immediate._destroyed));
