// A runtime has only the members that its engine had shipped.
const members = {
  'Array.prototype': ['flat', 'at', 'findLast', 'toSorted'],
  Array: ['fromAsync'],
  Object: ['fromEntries', 'hasOwn', 'groupBy'],
  Promise: ['allSettled', 'any', 'withResolvers', 'try'],
  'String.prototype': ['matchAll', 'replaceAll', 'isWellFormed'],
  'Set.prototype': ['union'],
  'Map.prototype': ['getOrInsert'],
  Symbol: ['matchAll', 'dispose'],
  global: ['globalThis', 'WeakRef', 'AggregateError', 'Iterator', 'DisposableStack', 'Float16Array'],
};
for (const [path, names] of Object.entries(members)) {
  const owner = path.split('.').reduce((object, name) => object[name], global);
  console.log(`${path}:`, names.filter(name => name in owner).join());
}
console.log('cause' in new Error('', { cause: 1 }), typeof [].values().map);
