// A package reaches its own files through its name and through imports.
const specifiers = [
  'own',
  'own/lib/own.js',
  '#own',
  '#lib/own',
  '#lib/gone',
  '#/own',
  '#host',
  '#plain',
  '#core',
  '#up',
  '#other',
  '#',
];
require('../lib/each.js')(specifiers, require, (specifier) => import(specifier));
