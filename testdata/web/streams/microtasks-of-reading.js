// Starting, pulling, iterating, tee and from take other microtasks on each runtime.
// Each line names what happened, and after how many rounds of microtasks. A "T" means in a later task.
const scenes = [];
const scene = (name, play) => scenes.push([name, play]);
setTimeout(async () => {
  for (const [name, play] of scenes) {
    const seen = [];
    let round = 0;
    const log = (what) => {
      seen.push(`${what}@${round < 60 ? round : 'T'}`);
    };
    const watch = (what, promise) =>
      promise.then(
        (result) => log(result?.done ? `${what}:done` : what),
        (error) => log(`${what}!${error?.name ?? error}`),
      );
    Promise.resolve().then(function tick() {
      if (++round < 60) Promise.resolve().then(tick);
    });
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
const drain = async (log, stream) => {
  for (const r = stream.getReader(); !(await r.read()).done;) log('got');
};

scene('pull', (log, watch) => watch('end', drain(log, pulled(log, 2))));
scene('async source', (log, watch) => {
  let n = 2;
  watch(
    'end',
    drain(
      log,
      new ReadableStream({
        async start() {},
        async pull(c) {
          log('pull');
          n-- ? c.enqueue(1) : c.close();
        },
      }),
    ),
  );
});
scene('thenable pull', (log) => {
  let n = 2;
  new ReadableStream(
    {
      pull(c) {
        log('pull');
        c.enqueue(1);
        return {
          then(f) {
            f();
          },
        };
      },
    },
    { highWaterMark: n },
  );
});
scene('pull throws', (log, watch) => {
  const r = new ReadableStream({
    pull() {
      throw 'e';
    },
  }).getReader();
  watch('read', r.read());
  watch('closed', r.closed);
});
scene('pull rejects', (log, watch) =>
  watch(
    'read',
    new ReadableStream({
      async pull() {
        throw 'e';
      },
    })
      .getReader()
      .read(),
  ),
);
scene('start rejects', (log, watch) =>
  watch(
    'read',
    new ReadableStream({
      async start() {
        throw 'e';
      },
    })
      .getReader()
      .read(),
  ),
);
scene('last chunk', (log, watch) => {
  const r = filled(log, 1).getReader();
  watch('closed', r.closed);
  watch('a', r.read());
  watch('b', r.read());
});
scene('close waiting', (log, watch) => {
  const r = pulled(log, 0).getReader();
  watch('a', r.read());
  watch('closed', r.closed);
});
scene('cancel', (log, watch) => {
  watch('none', new ReadableStream().cancel());
  watch('plain', pulled(log, 1).cancel());
  watch('async', new ReadableStream({ async cancel() {} }).cancel());
  watch(
    'throws',
    new ReadableStream({
      cancel() {
        throw 'e';
      },
    }).cancel(),
  );
  watch('closed', filled(log).cancel());
});
scene('release', (log, watch) => {
  const r = new ReadableStream().getReader();
  watch('read', r.read());
  watch('closed', r.closed);
  r.releaseLock();
  watch('again', r.read());
});
scene('iterate filled', (log, watch) =>
  watch(
    'end',
    (async () => {
      for await (const x of filled(log, 1, 2, 3)) log('got');
    })(),
  ),
);
scene('iterate pulled', (log, watch) =>
  watch(
    'end',
    (async () => {
      for await (const x of pulled(log, 3, { highWaterMark: 0 })) log('got');
    })(),
  ),
);
scene('iterate break', (log, watch) =>
  watch(
    'end',
    (async () => {
      for await (const x of pulled(log, 3)) break;
    })(),
  ),
);
scene('iterate error', (log, watch) =>
  watch(
    'end',
    (async () => {
      for await (const x of new ReadableStream({
        pull(c) {
          c.error('e');
        },
      }));
    })(),
  ),
);
scene('eager next', (log, watch) => {
  const i = filled(log, 1, 2).values();
  for (const n of 'abcd') watch(n, i.next());
  watch('return', i.return());
});
scene('eager next pulled', (log, watch) => {
  const i = pulled(log, 2).values();
  for (const n of 'ab') watch(n, i.next());
  watch('return', i.return());
  watch('c', i.next());
});
scene('return at once', (log, watch) => {
  watch('a', pulled(log, 1).values().return());
  watch('b', pulled(log, 0).values({ preventCancel: true }).return());
});
scene('next after end', (log, watch) => {
  const i = filled(log).values();
  watch(
    'a',
    i.next().then(() => {
      watch('b', i.next());
      watch('c', i.return());
    }),
  );
});
scene('tee filled', (log, watch) =>
  filled(log, 1, 2)
    .tee()
    .forEach((b, i) => watch(`end${i}`, drain(log, b))),
);
scene('tee pulled', (log, watch) =>
  pulled(log, 3)
    .tee()
    .forEach((b, i) => watch(`end${i}`, drain(log, b))),
);
scene('tee one read', (log, watch) => watch('end', drain(log, pulled(log, 3, { highWaterMark: 0 }).tee()[1])));
scene('tee cancel', (log, watch) =>
  pulled(log, 3)
    .tee()
    .forEach((b, i) => watch(`c${i}`, b.cancel())),
);
scene('tee error', (log, watch) =>
  new ReadableStream({
    pull(c) {
      c.error('e');
    },
  })
    .tee()
    .forEach((b, i) => watch(`e${i}`, drain(log, b))),
);
scene('from array', (log, watch) => ReadableStream.from && watch('end', drain(log, ReadableStream.from([1, 2]))));
scene(
  'from objects',
  (log, watch) => ReadableStream.from && watch('end', drain(log, ReadableStream.from([{}, Promise.resolve(2)]))),
);
scene(
  'from generator',
  (log, watch) =>
    ReadableStream.from &&
    watch(
      'end',
      drain(
        log,
        ReadableStream.from(
          (async function* () {
            log('a');
            yield 1;
            log('b');
            yield 2;
            log('c');
          })(),
        ),
      ),
    ),
);
scene(
  'from cancel',
  (log, watch) =>
    ReadableStream.from &&
    [[1], (async function* () {})(), (function* () {})(), { [Symbol.asyncIterator]: () => ({}) }].forEach((each, i) =>
      watch(`c${i}`, ReadableStream.from(each).cancel()),
    ),
);
scene(
  'from throws',
  (log, watch) =>
    ReadableStream.from &&
    [
      (function* () {
        throw 'e';
      })(),
      (async function* () {
        throw 'e';
      })(),
    ].forEach((each, i) => watch(`e${i}`, drain(log, ReadableStream.from(each)))),
);
scene(
  'from left',
  (log, watch) =>
    ReadableStream.from &&
    [
      [1, 2],
      (function* () {
        try {
          yield 1;
        } finally {
          log('finally');
        }
      })(),
      (async function* () {
        try {
          yield 1;
        } finally {
          log('finally');
        }
      })(),
    ].forEach((each, i) => {
      const r = ReadableStream.from(each).getReader();
      r.read().then(() => watch(`c${i}`, r.cancel()));
    }),
);
