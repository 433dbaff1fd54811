for (let i = 0; i < 3; i++) {
  setTimeout(() => setImmediate(() => console.log('immediate of timer', i)), i);
  setImmediate(() => setTimeout(() => console.log('timer of immediate', i), i));
}
