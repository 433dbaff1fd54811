// pushState fires nothing; back() fires popstate from a task, and hashchange after it.
addEventListener('popstate', (e) => {
  console.log('popstate', e.state && e.state.page, location.pathname, location.search, location.hash);
  queueMicrotask(() => console.log('micro'));
});
addEventListener('hashchange', () => console.log('hashchange'));
history.replaceState({ page: 0 }, '', '/list?q=1');
history.pushState({ page: 1 }, '', '#one');
history.pushState({ page: 2 }, '', '#two');
console.log(history.state.page, location.hash);
history.back();
Promise.resolve().then(() => console.log('still', history.state.page));
