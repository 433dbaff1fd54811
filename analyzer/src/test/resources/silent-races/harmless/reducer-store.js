const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

function createStore(reduce, state) {
  return { get: () => state, dispatch(action) { const next = reduce(state, action); commit(next); } };
  function commit(next) { state = next; }
}
const store = createStore((state, { id, user }) => ({ ...state, [id]: user }), {});
async function load(id) {
  if (store.get()[id]) return;
  const user = await pause(10).then(() => ({ id }));
  store.dispatch({ id, user });
}
load('a'); load('b');
