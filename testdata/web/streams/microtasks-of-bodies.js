// Node reads the stream of a body with microtasks alone.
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
    await new Promise((resolve) => setTimeout(resolve, 100));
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

const bytes = (...values) => new Uint8Array(values);
scene('response', (log, watch) => watch('end', drain(log, new Response('abc').body)));
scene('empty response', (log, watch) => watch('end', drain(log, new Response('').body)));
scene('late response', async (log, watch) => {
  const r = new Response('abc');
  await 0;
  await 0;
  watch('end', drain(log, r.body));
});
scene('response cancel', (log, watch) => watch('c', new Response('abc').body.cancel()));
scene('response iterate', (log, watch) =>
  watch(
    'end',
    (async () => {
      for await (const x of new Response('abc').body) log('got');
    })(),
  ),
);
scene('response piped', (log, watch) => watch('piped', new Response('abc').body.pipeTo(sink(log))));
scene('text of stream', (log, watch) => watch('text', new Response(filled(log, bytes(97), bytes(98))).text()));
scene('text of pulled', (log, watch) => {
  let n = 2;
  watch(
    'text',
    new Response(
      new ReadableStream(
        {
          pull(c) {
            log('pull');
            n-- ? c.enqueue(bytes(97)) : c.close();
          },
        },
        { highWaterMark: 0 },
      ),
    ).text(),
  );
});
scene('text of empty', (log, watch) => watch('text', new Response(filled(log)).text()));
scene('json of stream', (log, watch) => watch('json', new Response(filled(log, bytes(49))).json()));
scene('buffer of stream', (log, watch) => watch('buffer', new Response(filled(log, bytes(49))).arrayBuffer()));
scene('text of strings', (log, watch) => watch('text', new Response(filled(log, 'a')).text()));
scene('text of failed', (log, watch) =>
  watch(
    'text',
    new Response(
      new ReadableStream({
        pull(c) {
          c.error('e');
        },
      }),
    ).text(),
  ),
);
scene('cloned stream', (log, watch) => {
  const r = new Response(filled(log, bytes(97)));
  const c = r.clone();
  watch('a', r.text());
  watch('b', c.text());
});
scene('response closed', (log, watch) => {
  const r = new Response('abc').body.getReader();
  watch('closed', r.closed);
  watch('read', r.read());
});
scene('response tee', (log, watch) =>
  new Response('abc').body.tee().forEach((b, i) => watch(`end${i}`, drain(log, b))),
);
scene('response decoded', (log, watch) =>
  watch('end', drain(log, new Response('abc').body.pipeThrough(new TextDecoderStream()))),
);
