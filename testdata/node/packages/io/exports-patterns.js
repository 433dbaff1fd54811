// The key with the longest fixed start wins. Text after the star needs Node 14, and a closing slash ended with 16.
const specifiers = [
  'patterns',
  'patterns/a',
  'patterns/a.js',
  'patterns/%61',
  'patterns/deep/a',
  'patterns/secret/a',
  'patterns/old/a.js',
  'patterns/x/../a',
  'patterns/x/%2e%2E/a',
  'patterns/NODE_MODULES/a',
  'patterns/x%2fa',
];
require('../lib/each.js')(specifiers, require, (specifier) => import(specifier));
