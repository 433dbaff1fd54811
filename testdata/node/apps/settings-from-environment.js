// The program sets the environment variables that it reads, so their values are known, and always strings.
const os = require('os');
const { format, inspect } = require('util');

process.env.APP_WORKERS = 2;
process.env.APP_DEBUG = 'yes';
delete process.env.APP_DEBUG;
const settings = { workers: process.env.APP_WORKERS, debug: 'APP_DEBUG' in process.env, deep: { a: { b: {} } } };
process.stdout.write(format('%o workers%s', settings.workers, os.EOL));
console.log(inspect(settings, { depth: 0 }));

for (let id = 1; id <= Number(settings.workers); id++) {
  process.nextTick((worker, total) => console.log(`worker ${worker} of ${total}`), id, settings.workers);
}
for (const bad of [() => process.nextTick('start'), () => Buffer.from(42), () => require('path').join(settings)]) {
  try {
    bad();
  } catch (error) {
    console.log(String(error));
  }
}
