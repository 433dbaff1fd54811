// spawnSync blocks every queue, and reports in its result.
const { spawnSync } = require('child_process');
process.nextTick(() => console.log('tick'));
const result = spawnSync('cat', { input: 'a', encoding: 'utf8' });
console.log(Object.keys(result).join(), result.status, result.signal, typeof result.stdout);
