// Each task pauses three times, and only the end prints.
const pause = () => new Promise((wake) => setTimeout(wake, Math.random() * 20));
async function task(id) {
  for (let round = 0; round < 3; round++) await pause();
  return id;
}
Promise.all(Array.from({ length: 100 }, (_, id) => task(id))).then((ids) => console.log(ids.length));
