// Each runtime moves the chunks of a pipe, and shuts it down, in a way of its own.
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

const later = async (rounds, action) => {
  while (rounds--) await 0;
  action();
};
scene('empty', (log, watch) => watch('piped', filled(log).pipeTo(sink(log))));
scene('filled', (log, watch) => watch('piped', filled(log, 1, 2, 3).pipeTo(sink(log))));
scene('filled roomy', (log, watch) =>
  watch(
    'piped',
    filled(log, 1, 2, 3).pipeTo(
      sink(log, {
        highWaterMark: 9,
        size() {
          log('size');
          return 1;
        },
      }),
    ),
  ),
);
scene('pulled', (log, watch) => watch('piped', pulled(log, 3).pipeTo(sink(log))));
scene('pulled lazily', (log, watch) => watch('piped', pulled(log, 3, { highWaterMark: 0 }).pipeTo(sink(log))));
scene('pulled roomy', (log, watch) =>
  watch('piped', pulled(log, 3, { highWaterMark: 0 }).pipeTo(sink(log, { highWaterMark: 9 }))),
);
scene('started', (log, watch) => {
  const r = filled(log, 1, 2),
    w = sink(log);
  later(3, () => {
    watch('piped', r.pipeTo(w));
    log('called');
  });
});
scene('pushed', (log, watch) => {
  let c;
  watch(
    'piped',
    new ReadableStream({
      start(x) {
        c = x;
      },
    }).pipeTo(sink(log)),
  );
  later(8, () => {
    c.enqueue(1);
    log('in');
  });
  later(16, () => {
    c.enqueue(1);
    c.enqueue(2);
    c.close();
    log('in');
  });
});
scene('closed later', (log, watch) => {
  let c;
  watch(
    'piped',
    new ReadableStream({
      start(x) {
        c = x;
        c.enqueue(1);
      },
    }).pipeTo(sink(log)),
  );
  later(15, () => c.close());
});
scene('async sink', (log, watch) =>
  watch(
    'piped',
    pulled(log, 3).pipeTo(
      new WritableStream({
        async write() {
          log('write');
          await 0;
          await 0;
        },
        async close() {
          log('close');
        },
      }),
    ),
  ),
);
scene('preventClose', (log, watch) => {
  watch('piped', filled(log, 1).pipeTo(sink(log), { preventClose: true }));
  watch('empty', filled(log).pipeTo(sink(log), { preventClose: true }));
});
scene('source fails', (log, watch) => {
  let n = 1;
  watch(
    'piped',
    new ReadableStream(
      {
        pull(c) {
          n-- ? c.enqueue(1) : c.error('e');
        },
      },
      { highWaterMark: 0 },
    ).pipeTo(sink(log)),
  );
});
scene('source failed', (log, watch) =>
  watch(
    'piped',
    new ReadableStream({
      start(c) {
        c.error('e');
      },
    }).pipeTo(sink(log)),
  ),
);
scene('preventAbort', (log, watch) =>
  watch(
    'piped',
    new ReadableStream({
      pull(c) {
        c.error('e');
      },
    }).pipeTo(sink(log), { preventAbort: true }),
  ),
);
scene('sink fails', (log, watch) =>
  watch(
    'piped',
    pulled(log, 9).pipeTo(
      new WritableStream({
        write() {
          log('write');
          throw 'e';
        },
      }),
    ),
  ),
);
scene('last write fails', (log, watch) =>
  watch(
    'piped',
    filled(log, 1).pipeTo(
      new WritableStream({
        async write() {
          log('write');
          await 0;
          throw 'e';
        },
      }),
    ),
  ),
);
scene('preventCancel', (log, watch) =>
  watch(
    'piped',
    pulled(log, 9).pipeTo(
      new WritableStream({
        write() {
          throw 'e';
        },
      }),
      { preventCancel: true },
    ),
  ),
);
scene('close fails', (log, watch) =>
  watch(
    'piped',
    filled(log, 1).pipeTo(
      new WritableStream({
        close() {
          throw 'e';
        },
      }),
    ),
  ),
);
scene('sink failed', (log, watch) =>
  watch(
    'piped',
    pulled(log, 9).pipeTo(
      new WritableStream({
        start(c) {
          c.error('e');
        },
      }),
    ),
  ),
);
scene('sink closed', (log, watch) => {
  const w = sink(log);
  w.close();
  watch('piped', pulled(log, 9).pipeTo(w));
});
scene('aborted', (log, watch) => watch('piped', pulled(log, 9).pipeTo(sink(log), { signal: AbortSignal.abort('e') })));
for (const rounds of [6, 7, 8])
  scene('abort', (log, watch) => {
    const a = new AbortController();
    watch('piped', pulled(log, 9).pipeTo(sink(log), { signal: a.signal }));
    later(rounds, () => a.abort('e'));
  });
scene('abort idle', (log, watch) => {
  const a = new AbortController();
  watch(
    'piped',
    new ReadableStream({
      cancel() {
        log('cancel');
      },
    }).pipeTo(sink(log), { signal: a.signal }),
  );
  later(6, () => a.abort('e'));
});
scene('abort prevented', (log, watch) => {
  const a = new AbortController();
  watch('piped', new ReadableStream().pipeTo(sink(log), { signal: a.signal, preventAbort: true, preventCancel: true }));
  later(6, () => a.abort('e'));
});
scene('through', (log, watch) =>
  watch(
    'piped',
    filled(log, 1, 2)
      .pipeThrough(
        new TransformStream({
          transform(x, c) {
            log('t');
            c.enqueue(x);
          },
          flush() {
            log('flush');
          },
        }),
      )
      .pipeTo(sink(log)),
  ),
);
scene('through read', (log, watch) => watch('end', drain(log, pulled(log, 2).pipeThrough(new TransformStream()))));
scene('through cancel', (log, watch) => {
  const r = pulled(log, 9).pipeThrough(new TransformStream()).getReader();
  watch(
    'c',
    r.read().then(() => r.cancel('e')),
  );
});
