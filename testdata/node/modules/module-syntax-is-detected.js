// A file with no declared type is an ES module if it needs to be, on Node 20 and from Node 22. The others reject it.
import { answer } from './lib/leaf.mjs';

console.log(answer, typeof require);
