// Plugins are required by a computed path; one is a folder, one is missing, and two require each other.
const path = require('path');
const config = require('./lib/plugins.json');

for (const name of config.enabled) {
  try {
    const plugin = require(path.join(__dirname, 'lib', name));
    console.log('loaded', name, Object.keys(plugin));
  } catch (error) {
    console.log('skipped', name, error.code);
  }
}
console.log(require('./lib/sessions') === require('./lib/sessions.js'), require.main === module);
console.log(path.basename(__filename, '.js'), path.relative(__dirname, require.resolve('./lib/metrics')));
Promise.resolve().then(() => console.log('ready'));
