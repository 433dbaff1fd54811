// Imports are live, a cycle sees hoisted functions, and a top-level await delays importers but not siblings.
import './lib/awaits.mjs';
import { count, increment } from './lib/counter.mjs';
import * as counter from './lib/counter.mjs';

export function hoisted() { return 'hoisted'; }
export const late = 1;
increment();
console.log('entry', count, Object.keys(counter).join());
