// An ES entry imports the names of a CommonJS file.
import ping, { late } from './lib/ping.cjs';
console.log(late, ping.early, import.meta.url.endsWith('.mjs'), typeof import.meta.dirname);
Promise.resolve().then(() => console.log('micro'));
process.nextTick(() => console.log('tick'));
