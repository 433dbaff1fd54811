const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

const { EventEmitter, once } = require('node:events');
const line = new EventEmitter();
async function onDrop() {
  await once(line, 'drop');
  line.dropped = true;
}
async function main() {
  let timer;
  const late = new Promise((resolve) => { timer = setTimeout(resolve, 10, 'late'); });
  if (await Promise.race([pause(20), late]) === 'late') line.emit('drop');
  clearTimeout(timer);
}
onDrop();
main();
