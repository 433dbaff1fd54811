import http from 'node:http';
import { AsyncLocalStorage } from 'node:async_hooks';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
const als = new AsyncLocalStorage();
const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
const s = http
  .createServer((q, r) =>
    als.run(q.url, async () => {
      await sleep(50);
      r.end(als.getStore());
    }),
  )
  .listen(0, async () => {
    console.log(
      await Promise.all(
        ['/a', '/b'].map(
          (path) =>
            new Promise((ok) => http.get({ port: s.address().port, path, agent }, (r) => ok(text(r)))),
        ),
      ),
    );
    agent.destroy();
    s.close();
  });
