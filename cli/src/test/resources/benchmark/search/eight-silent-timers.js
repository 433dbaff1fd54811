const sleep = () => new Promise(resolve => setTimeout(resolve, Math.random() * 10));
Promise.all(Array.from({ length: 8 }, sleep)).then(() => console.log('all done'));
