const search = (query) => new Promise((resolve) => setTimeout(resolve, Math.random() * 100, [query]));
let state = { byQuery: {} };
let flat = {};
async function onInput(query) {
  const results = await search(query);
  state = { ...state, byQuery: { ...state.byQuery, [query]: results } };
  flat = { ...flat, [query]: results, loaded: true };
}
onInput('a');
setTimeout(() => onInput('ab'), 20);
