// The first condition that holds decides, and what exports does not list cannot be loaded.
const specifiers = [
  'conditions',
  'conditions/nested',
  'conditions/sync',
  'conditions/addons',
  'conditions/first',
  'conditions/list',
  'conditions/none',
  'conditions/number',
  'conditions/gone',
  'conditions/short',
  'conditions/up',
  'conditions/bare',
  'conditions/a.js',
  'mixed',
  'short',
  'short/a.js',
];
require('../lib/each.js')(specifiers, require, (specifier) => import(specifier));
