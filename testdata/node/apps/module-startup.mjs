// An ES application waits for its configuration at the top level, while a sibling import goes ahead.
import { EventEmitter, once } from 'node:events';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRequire } from 'node:module';
import settings, { loads } from './lib/settings.mjs';
import { find } from './lib/accounts.js';

const require = createRequire(import.meta.url);
const file = fileURLToPath(import.meta.url);
console.log(basename(file), settings.port, loads, find(), require('./lib/plugins.json').enabled.length);
if (process.argv[1] === file) console.log('run directly');

const server = new EventEmitter();
setImmediate(() => server.emit('listening', settings.port));
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
console.log('listening on', await once(server, 'listening'));
