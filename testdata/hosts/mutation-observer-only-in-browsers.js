// A MutationObserver is called in a microtask in a browser, and does not exist on Node.
setTimeout(() => console.log('timeout'), 0);
try {
  const observer = new MutationObserver(() => console.log('observer'));
  const text = document.createTextNode('before');
  observer.observe(text, { characterData: true });
  text.data = 'after';
} catch (error) {
  console.log(error.name, error.message);
}
console.log('script');
