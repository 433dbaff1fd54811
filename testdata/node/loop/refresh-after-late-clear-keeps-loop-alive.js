// Clearing a timer that has fired only takes its callback, so a refresh still keeps the loop alive.
const fired = setTimeout(() => setImmediate(() => {
  clearTimeout(fired);
  fired.refresh();
  setTimeout(() => console.log('unreferenced'), 1).unref();
}), 60);
