// compose takes web streams as stages.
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

const { compose, PassThrough } = require('node:stream');
const listen = (log, stream) => {
  'data end finish error close'.split(' ').forEach((name) => stream.on(name, () => log(name)));
  return stream;
};
scene('web', (log) => listen(log, compose(new TransformStream(), new TransformStream())).end('a'));
scene('web head', (log) => listen(log, compose(new TransformStream(), new PassThrough())).end('a'));
scene('web tail', (log) => listen(log, compose(new PassThrough(), sink(log))).end('a'));
scene('duplex', (log) => listen(log, require('node:stream').Duplex.from(filled(log, 'a'))));
scene('source', (log) => listen(log, compose(filled(log, 'a', 'b'), new TransformStream())));
scene('failing', (log) =>
  listen(
    log,
    compose(
      new TransformStream({
        transform() {
          throw new Error('e');
        },
      }),
      new TransformStream(),
    ),
  ).end('a'),
);
