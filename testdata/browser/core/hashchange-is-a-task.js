// A new fragment shows at once, and hashchange follows as a task.
addEventListener('hashchange', () => console.log('hashchange', location.hash));
location.hash = 'next';
console.log('hash', location.hash);
Promise.resolve().then(() => console.log('promise'));
