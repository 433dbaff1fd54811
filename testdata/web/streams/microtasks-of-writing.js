// Writing and transforming take other microtasks on each runtime.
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

scene('write', (log, watch) => {
  const w = sink(log).getWriter();
  watch('ready', w.ready);
  watch('a', w.write(1));
  watch('ready', w.ready);
  watch('b', w.write(2));
  watch('shut', w.close());
  watch('closed', w.closed);
});
scene('async sink', (log, watch) => {
  const w = new WritableStream({
    async start() {},
    async write() {
      log('write');
    },
    async close() {
      log('close');
    },
  }).getWriter();
  watch('a', w.write(1));
  watch('ready', w.ready);
  watch('b', w.write(2));
  watch('shut', w.close());
});
scene('no sink', (log, watch) => {
  const w = new WritableStream().getWriter();
  watch('a', w.write(1));
  watch('ready', w.ready);
  watch(
    'b',
    w.write(1).then(() => w.close()),
  );
});
scene('write throws', (log, watch) => {
  const w = new WritableStream({
    write() {
      throw 'e';
    },
  }).getWriter();
  watch('a', w.write(1));
  watch('b', w.write(1));
  watch('ready', w.ready);
  watch('closed', w.closed);
});
scene('abort', (log, watch) => {
  const w = sink(log).getWriter();
  watch('a', w.write(1));
  watch('aborted', w.abort('e'));
  watch('closed', w.closed);
  watch('ready', w.ready);
});
scene('async abort', (log, watch) => {
  watch(
    'a',
    new WritableStream({
      async abort() {
        log('abort');
      },
    }).abort(),
  );
  watch('b', new WritableStream().abort());
});
const through =
  (transformer, ...strategies) =>
  (log, watch) => {
    const t = new TransformStream(transformer(log), ...strategies);
    const w = t.writable.getWriter();
    watch('a', w.write(1));
    watch('b', w.write(2));
    watch('shut', w.close());
    watch('end', drain(log, t.readable));
  };
scene(
  'identity',
  through(() => undefined),
);
scene(
  'transform',
  through((log) => ({
    transform(x, c) {
      log('t');
      c.enqueue(x);
    },
    flush() {
      log('flush');
    },
  })),
);
scene(
  'async transform',
  through((log) => ({
    async start() {},
    async transform(x, c) {
      log('t');
      c.enqueue(x);
    },
    async flush() {
      log('flush');
    },
  })),
);
scene(
  'roomy transform',
  through(
    (log) => ({
      transform(x, c) {
        log('t');
        c.enqueue(x);
      },
    }),
    {},
    { highWaterMark: 5 },
  ),
);
scene(
  'roomy identity',
  through(() => ({}), {}, { highWaterMark: 5 }),
);
scene(
  'roomy async transform',
  through(
    (log) => ({
      async transform(x, c) {
        log('t');
        c.enqueue(x);
      },
    }),
    {},
    { highWaterMark: 5 },
  ),
);
scene(
  'filter',
  through((log) => ({
    transform() {
      log('t');
    },
  })),
);
scene(
  'transform throws',
  through(() => ({
    transform() {
      throw 'e';
    },
  })),
);
scene(
  'transform rejects',
  through(() => ({
    async transform() {
      throw 'e';
    },
  })),
);
scene(
  'transform start rejects',
  through(() => ({
    async start() {
      throw 'e';
    },
  })),
);
scene(
  'flush throws',
  through(() => ({
    flush() {
      throw 'e';
    },
  })),
);
scene(
  'terminate',
  through(() => ({
    transform(x, c) {
      c.terminate();
    },
  })),
);
scene('transform cancel', (log, watch) => {
  const t = new TransformStream({
    cancel() {
      log('cancel');
    },
  });
  const w = t.writable.getWriter();
  watch('a', w.write(1));
  watch('closed', w.closed);
  watch('c', t.readable.cancel('e'));
});
scene('transform abort', (log, watch) => {
  const t = new TransformStream({
    cancel() {
      log('cancel');
    },
  });
  watch('read', t.readable.getReader().read());
  watch('a', t.writable.abort('e'));
});
scene('late cancel', async (log, watch) => {
  const t = new TransformStream();
  const w = t.writable.getWriter();
  watch('a', w.write(1));
  watch('closed', w.closed);
  for (let i = 0; i < 6; i++) await 0;
  watch('c', t.readable.cancel('e'));
});
const text =
  (make, ...chunks) =>
  (log, watch) => {
    const t = make();
    const w = t.writable.getWriter();
    chunks.forEach((chunk) => watch('w', w.write(chunk)));
    watch('shut', w.close());
    watch('end', drain(log, t.readable));
  };
scene(
  'encoder',
  text(() => new TextEncoderStream(), 'a', '', 'b\ud83d'),
);
scene(
  'decoder',
  text(() => new TextDecoderStream(), new Uint8Array([97]), new Uint8Array([0xc3]), new Uint8Array([0xa9, 0xc3])),
);
scene(
  'decoder refuses',
  text(() => new TextDecoderStream(), 'text'),
);
scene('decoder cancel', (log, watch) => {
  watch('c', new TextDecoderStream().readable.cancel('e'));
  watch('a', new TextEncoderStream().writable.abort('e'));
});
scene(
  'flush errors',
  through(() => ({
    flush(c) {
      c.error('e');
    },
  })),
);
scene(
  'flush rejects',
  through(() => ({
    async flush() {
      throw 'e';
    },
  })),
);
scene(
  'transform errors',
  through(() => ({
    transform(x, c) {
      c.error('e');
    },
  })),
);
scene(
  'transform starts late',
  through((log) => ({
    start(c) {
      log('start');
      queueMicrotask(() => log('micro'));
      c.enqueue(0);
      return Promise.resolve().then().then();
    },
  })),
);
scene('decoder closed', (log, watch) => {
  const t = new TextDecoderStream();
  const w = t.writable.getWriter();
  watch('shut', w.close());
  watch('closed', w.closed);
  watch('read', t.readable.getReader().read());
});
