// The default export of a file that became CommonJS is all its exports, except through import(). @record-with tsx
import whole, { count } from './lib/counter';
import settings, { depth } from './lib/settings.json';

console.log(typeof whole, count, settings, depth);
const loaded = await import('./lib/counter');
console.log(typeof loaded.default);
