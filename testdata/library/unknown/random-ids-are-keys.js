// A random id finds what was stored under it, and nothing else, in maps, objects and emitters.
const crypto = require('crypto');
const EventEmitter = require('events');
const makers = [
  () => crypto.randomUUID(),
  () => crypto.randomUUID().replace(/-/g, ''),
  () => crypto.randomBytes(8).toString('hex'),
  () => Math.random(),
  () => Math.random().toString(36).slice(2),
  () => 'id_' + Math.random().toString(36).substr(2, 9),
  () => `${Date.now()}-${Math.floor(Math.random() * 1e9)}`,
  () => Date.now().toString(36) + Math.random().toString(36).substring(2, 10),
];
for (const make of makers) {
  const [a, b] = [make(), make()];
  const map = new Map([[a, 'A'], [b, 'B'], ['known', 'K']]);
  const table = { [a]: 'A', known: 'K' };
  table[b] = 'B';
  table[b] += '!';
  const emitter = new EventEmitter();
  emitter.once('done:' + a, (word) => console.log('heard', word));
  console.log(a === b, map.get(a), map.get(b), map.has(make()), map.delete(a), map.size);
  console.log(table[a], table[b], table[make()], a in table, table.hasOwnProperty(b), Object.keys(table)[0] === String(a));
  delete table[a];
  console.log(table[a], Object.values({ ...table }).join(), JSON.stringify(table).startsWith('{"known":"K",'));
  for (const key in table) console.log(table[key]);
  console.log(emitter.emit(`done:${b}`, 'b'), emitter.emit(`done:${a}`, 'a'), emitter.eventNames().length);
}
