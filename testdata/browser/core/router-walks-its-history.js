// Each traversal ends with popstate, and one between paths fires no hashchange.
// @record-wait 400
const moved = () => new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
onhashchange = () => console.log('hashchange');
(async () => {
  for (const path of ['/a', '/b#x', '/c']) history.pushState(path, '', path);
  history.go(-2);
  console.log((await moved()).state, location.pathname);
  history.forward();
  console.log((await moved()).state, location.pathname, location.hash);
})();
