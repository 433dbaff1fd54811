const rows = { likes: 0 };
const store = {
  get(key, done) { setTimeout(() => done(null, rows[key]), Math.random() * 5); },
  put(key, value, done) { setTimeout(() => { rows[key] = value; done(); }, Math.random() * 5); }, // lost-update
};
function like(done) {
  store.get('likes', (error, likes) => store.put('likes', likes + 1, done));
}
like(() => {});
like(() => {});
