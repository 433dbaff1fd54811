// One microtask calls all observers in the order made, with no microtask between them.
const nodes = ['older', 'newer'].map((name) => {
  const node = document.createElement('div');
  new MutationObserver(() => {
    queueMicrotask(() => console.log('microtask of', name));
    console.log(name);
  }).observe(node, { attributes: true });
  return node;
});
document.createElement('div').id = 'unobserved';
Promise.resolve().then(() => console.log('promise 1'));
nodes[1].id = 'first change';
Promise.resolve().then(() => console.log('promise 2'));
nodes[0].id = 'second change';
