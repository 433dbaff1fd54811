// A package.json that is not JSON throws, unless the flaw is in a field that the parser of Node 21 and later skips.
const specifiers = [
  'broken',
  'broken/a.js',
  'broken-inside',
  'numbered',
];
require('../lib/each.js')(specifiers, require, (specifier) => import(specifier));
