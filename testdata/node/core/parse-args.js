// The forms of option that parseArgs reads, and its errors.
const { parseArgs } = require('util');
const options = { verbose: { type: 'boolean', short: 'v' }, n: { type: 'string', short: 'n', default: '3' }, tag: { type: 'string', multiple: true } };
const show = (config) => { try { console.log(parseArgs({ options, ...config })); } catch (e) { console.log(e.code, e.message.split('\n')[0]); } };
show({ args: ['-v', '--tag=a', '--tag', 'b', 'file', '--', '-x'], allowPositionals: true });
show({ args: ['-xy', '--what=1', '-', '--n'], strict: false });
for (const args of [['-vn5'], ['-vn', '6'], ['--what'], ['-n'], ['--verbose=1'], ['file'], ['--tag', '-v'], undefined]) show({ args });
