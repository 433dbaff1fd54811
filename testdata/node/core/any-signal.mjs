import { aborted } from 'node:util';
import { addAbortSignal, PassThrough } from 'node:stream';
const c = new AbortController();
const s = AbortSignal.any([c.signal, AbortSignal.timeout(500)]);
aborted(s, c).then(() => console.log('aborted'));
addAbortSignal(s, new PassThrough()).on('error', (e) => console.log(e.name));
s.onabort = () => console.log('onabort', s.reason.message);
c.abort();
