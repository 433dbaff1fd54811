// A listener that is added long after load has missed it.
// @record-wait 500
setTimeout(() => {
  addEventListener('load', () => console.log('never'));
  console.log(document.readyState);
}, 300);
