// An import that awaits holds up the entry but not its siblings. CommonJS gives the names that Node's scan finds.
import './lib/waits.mjs';
import { answer } from './lib/leaf.mjs';
import * as counter from './lib/counter.cjs';

console.log('entry', answer, counter.next(), counter.start, counter.default.start);
