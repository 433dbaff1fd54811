// An EventTarget takes the default limit when it is created, while an emitter follows later changes.
const events = require('events');
process.on('warning', (warning) => console.log(warning.type, warning.count));
const [early, emitter] = [new EventTarget(), new events.EventEmitter()];
events.defaultMaxListeners = 2;
const strict = new EventTarget();
events.setMaxListeners(4);
const late = new EventTarget();
for (let i = 0; i < 12; i++) {
  for (const [name, target] of Object.entries({ early, strict, late })) target.addEventListener(name, () => {});
  emitter.on('emitter', () => {});
}
console.log([early, strict, late, emitter].map((target) => events.getMaxListeners(target)));
