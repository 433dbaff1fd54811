// finally hands its promise a promise, so the next link runs two microtasks later than after a then.
Promise.resolve('value').finally(() => console.log('finally')).then(value => console.log('after', value));
Promise.reject('reason').finally(() => 'ignored').catch(reason => console.log('caught', reason));
Promise.resolve().finally(() => Promise.reject('replaced')).catch(reason => console.log('caught', reason));
let tick = Promise.resolve();
for (let i = 1; i <= 6; i++) tick = tick.then(() => console.log('tick', i));
