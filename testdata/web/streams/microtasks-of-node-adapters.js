// Node streams and web streams meet through promises and ticks.
// Each line names what happened, and after how many rounds of microtasks. The count starts again after a tick.
const scenes = [];
const scene = (name, play) => scenes.push([name, play]);
setTimeout(async () => {
  for (const [name, play] of scenes) {
    const seen = [];
    let round = 0;
    const log = (what) => {
      seen.push(`${what}@${round}`);
      if (round >= 60) {
        round = 0;
        tick();
      }
    };
    const watch = (what, promise) =>
      promise.then(
        (result) => log(result?.done ? `${what}:done` : what),
        (error) => log(`${what}!${error?.name ?? error}`),
      );
    const tick = () =>
      Promise.resolve().then(() => {
        if (++round < 60) tick();
      });
    tick();
    play(log, watch);
    await new Promise((resolve) => setTimeout(resolve));
    console.log(name, seen.join(' '));
  }
});
const filled = (log, ...chunks) =>
  new ReadableStream({
    start(c) {
      chunks.forEach((chunk) => c.enqueue(chunk));
      c.close();
    },
    cancel() {
      log('cancel');
    },
  });
const pulled = (log, n, strategy) =>
  new ReadableStream(
    {
      pull(c) {
        log('pull');
        n-- ? c.enqueue('x') : c.close();
      },
      cancel() {
        log('cancel');
      },
    },
    strategy,
  );
const sink = (log, strategy) =>
  new WritableStream(
    {
      write() {
        log('write');
      },
      close() {
        log('close');
      },
      abort() {
        log('abort');
      },
    },
    strategy,
  );
const drain = async (log, stream) => {
  for (const r = stream.getReader(); !(await r.read()).done;) log('got');
};

const { Readable, Writable, Duplex, PassThrough, finished, pipeline, addAbortSignal } = require('node:stream');
const consumers = require('node:stream/consumers');
const listen = (log, stream, events = 'data end finish error close') => {
  events.split(' ').forEach((name) => stream.on(name, () => log(name)));
  return stream;
};
const objects = { objectMode: true };
const failing = () =>
  new ReadableStream({
    pull(c) {
      c.error(new Error('e'));
    },
  });
scene('readable from', (log) => listen(log, Readable.fromWeb(pulled(log, 2), objects)));
scene('readable from filled', (log) => listen(log, Readable.fromWeb(filled(log, 'a', 'b'))));
scene('readable from failing', (log) => listen(log, Readable.fromWeb(failing())));
scene('readable destroyed', (log) => listen(log, Readable.fromWeb(pulled(log, 2))).destroy());
scene('writable from', (log) => {
  const w = listen(log, Writable.fromWeb(sink(log)));
  w.write('a', () => log('a'));
  w.end();
});
scene('writable from batch', (log) => {
  const w = listen(log, Writable.fromWeb(sink(log)));
  w.write('a', () => log('a'));
  w.write('b');
  w.write('c', () => log('c'));
  w.end();
});
scene('writable from failing', (log) =>
  listen(
    log,
    Writable.fromWeb(
      new WritableStream({
        write() {
          throw new Error('e');
        },
      }),
    ),
  ).write('a', () => log('a')),
);
scene('writable destroyed', (log) => listen(log, Writable.fromWeb(sink(log))).destroy(new Error('e')));
scene('duplex from', (log) => listen(log, Duplex.fromWeb(new TransformStream())).end('a'));
scene('duplex destroyed', (log) =>
  listen(log, Duplex.fromWeb({ readable: pulled(log, 2), writable: sink(log) })).destroy(new Error('e')),
);
scene('readable to', (log, watch) =>
  watch('end', drain(log, Readable.toWeb(listen(log, Readable.from(['a', 'b']), 'end close pause resume')))),
);
scene('readable to cancelled', (log, watch) =>
  watch('c', Readable.toWeb(listen(log, new Readable({ read() {} }), 'error close')).cancel()),
);
scene('readable to failing', (log, watch) =>
  watch(
    'end',
    drain(
      log,
      Readable.toWeb(
        new Readable({
          read() {
            this.destroy(new Error('e'));
          },
        }),
      ),
    ),
  ),
);
for (const highWaterMark of [1, 99])
  scene('writable to', (log, watch) => {
    const w = Writable.toWeb(
      listen(
        log,
        new Writable({
          highWaterMark,
          write(x, e, done) {
            log('write');
            queueMicrotask(done);
          },
        }),
        'drain finish close',
      ),
    ).getWriter();
    watch('a', w.write('a'));
    watch('b', w.write('b'));
    watch('shut', w.close());
  });
scene('writable to aborted', (log, watch) =>
  watch('a', Writable.toWeb(listen(log, new Writable(), 'error close')).abort()),
);
scene('duplex to', (log, watch) => {
  const pair = Duplex.toWeb(listen(log, new PassThrough(), 'finish end close'));
  watch('piped', filled(log, 'a').pipeTo(pair.writable));
  watch('end', drain(log, pair.readable));
});
scene('finished', (log, watch) => {
  const r = pulled(log, 1);
  finished(r, () => log('finished'));
  watch('end', drain(log, r));
  const w = sink(log);
  finished(w, (e) => log(e));
  w.abort('why');
});
scene('signal', (log, watch) => watch('end', drain(log, addAbortSignal(AbortSignal.abort(), pulled(log, 1)))));
scene('pipeline', (log) => pipeline(pulled(log, 2), new TransformStream(), sink(log), (e) => log(`done ${e}`)));
scene('pipeline mixed', (log) =>
  pipeline(Readable.from(['a']), new TransformStream(), listen(log, new PassThrough(), 'data finish'), (e) =>
    log(`done ${e}`),
  ),
);
scene('pipeline failing', (log) => pipeline(failing(), sink(log), (e) => log(`done ${e}`)));
for (const name of ['text', 'json', 'blob', 'buffer', 'arrayBuffer'])
  scene(name, (log, watch) => watch('read', consumers[name](filled(log, '1', '2'))));
