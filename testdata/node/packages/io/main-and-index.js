// A package without exports is entered through main or index, and only require adds extensions to a subpath.
const specifiers = [
  'plain',
  'plain/extra',
  'plain/extra.js',
  'plain/',
  'plain/gone.js',
  '@scope/main',
  '@scope/main/lib',
  'folder-main',
  'wrong-main',
  'no-entry',
  'outer',
  '@scope',
];
require('../lib/each.js')(specifiers, require, (specifier) => import(specifier));
