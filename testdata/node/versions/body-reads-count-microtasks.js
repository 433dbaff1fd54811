// A body that is read at once waits one more microtask for its stream to start.
const count = async (name, start) => {
  let n = 0, done = false; start().then(() => { done = true; });
  while (!done && n < 60) { n++; await null; }
  console.log(name, done ? n : 'a task');
  await new Promise((r) => setTimeout(r, 30));
};
(async () => {
  await count('fresh', () => new Response('a').text());
  const old = new Response('a'); await new Promise(setImmediate);
  await count('later', () => old.text());
  await count('blob', () => new Blob(['a']).text());
})();
