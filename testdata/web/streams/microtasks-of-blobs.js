// Node reads a blob part by part.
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
const drain = async (log, stream) => {
  for (const r = stream.getReader(); !(await r.read()).done;) log('got');
};

scene('stream', (log, watch) => watch('end', drain(log, new Blob(['abc']).stream())));
scene('parts', (log, watch) => watch('end', drain(log, new Blob(['abc', '', new Blob(['d', 'e'])]).stream())));
scene('empty', (log, watch) => watch('end', drain(log, new Blob([]).stream())));
scene('as body', (log, watch) => watch('end', drain(log, new Response(new Blob(['a'])).body)));
scene('text', (log, watch) => {
  watch('one', new Blob(['a']).text());
  watch('three', new Blob(['a', 'b', 'c']).text());
  watch('none', new Blob([]).text());
  watch('buffer', new Blob(['a']).arrayBuffer());
  watch('blank', new Blob(['', 'a']).text());
});
scene('nested', (log, watch) => {
  watch('nested', new Blob([new Blob(['a', 'b']), 'c']).text());
  watch('once', new Blob([new Blob(['a'])]).text());
  watch('hollow', new Blob([new Blob([])]).text());
});
scene('slice', (log, watch) => {
  watch('in', new Blob(['abc', 'de']).slice(1, 2).text());
  watch('across', new Blob(['abc', 'de']).slice(1).text());
  watch('edge', new Blob(['abc', 'de']).slice(3).text());
  watch('front', new Blob(['abc', 'de']).slice(0, 3).text());
  watch('none', new Blob(['abc']).slice(1, 1).text());
});
