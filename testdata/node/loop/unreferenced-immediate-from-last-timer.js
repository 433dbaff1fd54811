setTimeout(() => {
  console.log('timer');
  setImmediate(() => console.log('immediate')).unref();
}, 40);
