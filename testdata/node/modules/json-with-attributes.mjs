// JSON is imported with an attribute.
import data from './lib/numbers.json' with { type: 'json' };
import { setTimeout as sleep } from 'node:timers/promises';
console.log(data, await sleep(5, 'slept'));
