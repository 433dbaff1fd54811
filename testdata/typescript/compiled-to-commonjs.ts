// Without "type": "module", tsx turns imports into requires at the top, and starts the file in a microtask. @record-with tsx
console.log('main starts', typeof require, require.main === module);
import counter, { count, Unused, bump as increase } from './lib/counter';
import * as everything from './lib/barrel.js';
import legacy, { named } from './lib/legacy.cjs';
import { Shape } from './lib/shapes.mjs';
import assigned = require('./lib/assigned');
import path from 'node:path'

increase()
console.log(count, { count }, counter(), counter.name, Object.keys(everything), legacy, named, assigned, path.basename('a/b'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
