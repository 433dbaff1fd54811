const search = (query) => new Promise((resolve) => setTimeout(resolve, Math.random() * 100, [query]));
let state = { results: [], theme: 'dark' };
function onInput(query) {
  search(query).then((results) => {
    state = { ...state, results }; // stale-result
  });
}
onInput('a');
setTimeout(() => onInput('ab'), 20);
