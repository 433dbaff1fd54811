console.log('greets');
Promise.resolve().then(() => console.log('greets microtask'));
