// A rejection that gains a handler before its turn is not reported.
const first = Promise.reject('a'), second = Promise.reject('b'), third = Promise.reject('c');
window.onunhandledrejection = (e) => {
  console.log('unhandled', e.reason, e.promise === first, e.cancelable);
  e.preventDefault();
  Promise.resolve().then(() => { console.log('micro', e.reason); second.catch(() => console.log('caught b')); });
};
