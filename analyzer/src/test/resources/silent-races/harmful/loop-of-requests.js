const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

let suggestions = [];
const lookUp = (text) => pause(20).then(() => [text + '!']);
async function main() {
  for (const text of ['c', 'ca']) {
    lookUp(text).then((found) => { suggestions = found; }); // stale-result
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}
main();
