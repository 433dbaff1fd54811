// On both hosts each timeout is a macrotask, with its own microtasks after it.
for (const name of ['first', 'second']) {
  setTimeout(() => {
    Promise.resolve().then(() => console.log('microtask of', name));
    console.log(name);
  }, 0);
}
