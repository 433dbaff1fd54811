// The timer functions have promise forms of their own.
const { promisify } = require('util');
promisify(setTimeout)(40, 'slept').then(console.log);
promisify(setImmediate)('turned').then(console.log);
promisify(process.nextTick)().then(() => console.log('ticked'));
const f = () => {}; f[promisify.custom] = async () => 'custom';
promisify(f)().then(console.log);
