// Loads made in one turn are batched: a tick queued from a promise callback runs after all other microtasks.
class Loader {
  constructor(fetchAll) {
    this.fetchAll = fetchAll;
    this.batch = null;
  }

  load(key) {
    if (!this.batch) {
      this.batch = [];
      Promise.resolve().then(() => process.nextTick(() => this.dispatch()));
    }
    return new Promise((resolve) => this.batch.push({ key, resolve }));
  }

  async dispatch() {
    const batch = this.batch;
    this.batch = null;
    const values = await this.fetchAll(batch.map((request) => request.key));
    batch.forEach((request, index) => request.resolve(values[index]));
  }
}

const users = new Loader((ids) => {
  console.log('query', ids);
  return new Promise((resolve) => setImmediate(resolve, ids.map((id) => ({ id, boss: id * 10 }))));
});

async function bossOf(id, awaits) {
  for (let i = 0; i < awaits; i++) await null;
  console.log('boss of', id, 'is', (await users.load((await users.load(id)).boss)).id);
}
bossOf(1, 0);
bossOf(2, 5);
setImmediate(bossOf, 3, 0);
