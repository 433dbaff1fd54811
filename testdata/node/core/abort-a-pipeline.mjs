import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
await pipeline(
  async function* ({ signal }) {
    try {
      for (let i = 0; ; i++) {
        yield i;
        await sleep(100, 0, { signal });
      }
    } finally {
      console.log('cleanup');
    }
  },
  async (s) => {
    for await (const n of s) console.log(n);
  },
  { signal: AbortSignal.timeout(250) },
).catch((e) => console.log(e.name, e.code));
