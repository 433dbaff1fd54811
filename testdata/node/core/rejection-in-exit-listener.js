// A rejection in an exit listener is still reported, and from Node 15 it changes the exit status.
process.on('exit', (code) => {
  console.log('exit', code);
  Promise.reject(new Error('late'));
  Promise.resolve().then(() => console.log('microtask'));
});
