// A duration or else 0 is that duration, so code that times many steps has one way to go.
const steps = [];
for (let i = 0; i < 40; i++) {
  const start = Date.now();
  steps.push(Date.now() - start || 0);
}
console.log(steps.length, Object.is(-Math.floor(Math.random()) || 0, 0));
