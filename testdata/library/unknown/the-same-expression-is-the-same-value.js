// The same operation on the same unknown gives the same value, however it is spelt.
const r = Math.random();
const id = require('crypto').randomUUID();
console.log(Math.floor(r * 10) === Math.floor(10 * r), r % 2 === r % 2, Math.ceil(r) === Math.ceil(r));
console.log('job' + id === `job${id}`, String(r) === '' + r, [id, r].join(':') === id + ':' + r, r.toString() === `${r}`);
console.log(('a' + id).toUpperCase() === `a${id}`.toUpperCase(), ('a' + id).length, Number(String(r)) === r);
console.log(Math.sin(r) === Math.sin(r), Math.log(3) === Math.log(3), r.toFixed(2) === r.toFixed(2));
console.log(require('path').join('jobs', id) === require('path').join('jobs', id), 'a' + id === 'b' + id);
const sent = JSON.parse(JSON.stringify({ id, r, name: `job ${id}` }));
console.log(sent.id === id, sent.r === r, sent.name === 'job ' + id);
