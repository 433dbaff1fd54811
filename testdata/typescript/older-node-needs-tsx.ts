// A Node that strips types starts this as plain CommonJS. An older one needs tsx, which starts it in a microtask.
process.nextTick((): void => console.log('tick'));
new Promise<string>((resolve) => resolve('promise')).then(console.log);
