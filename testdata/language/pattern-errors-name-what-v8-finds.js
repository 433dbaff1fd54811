// V8 names a plain call in these errors, but not a method's; and it has names of its own for defaults and caught values.
const find = () => null;
const store = { find, all: () => store };
const attempts = [
  () => { const [first] = find(); },
  () => { const [, digits] = 'x'.match(/(\d)/); },
  () => { const [first] = store.all().find(); },
  () => { const [first] = store?.rows; },
  () => { const [first] = (store); },
  () => { for (const row of store.all().rows); },
  () => { for (const row of store.all().find()); },
  () => { for (const row of store?.rows); },
  () => { const { id } = store?.row; },
  () => { const [{ id }] = []; },
  () => { let id; for ({ id } of [null]); },
  () => (({ id } = {}) => id)(null),
  () => { try { throw null; } catch ({ message }) {} },
  async () => { for await (const row of store.all()); },
];
(async () => {
  for (const attempt of attempts) {
    try {
      await attempt();
    } catch (error) {
      console.log(error.message);
    }
  }
})();
