import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
console.log(
  await Readable.from([3, 1, 2])
    .map(
      async (n) => {
        await sleep(n * 60);
        console.log(n);
        return n * 2;
      },
      { concurrency: 3 },
    )
    .filter((n) => n > 2)
    .toArray(),
);
