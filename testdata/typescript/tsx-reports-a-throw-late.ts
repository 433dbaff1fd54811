// A few microtasks run between a throw in the entry and the end of the process. @record-with tsx
enum Start { At = 1 }
const spin = (n: number) => { console.log(n); if (n < 9) queueMicrotask(() => spin(n + 1)); };
queueMicrotask(() => spin(Start.At));
throw new Error('stop');
