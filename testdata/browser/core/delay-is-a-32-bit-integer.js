// A delay wraps to a signed 32-bit integer, and what is negative or no number counts as 0.
setTimeout(() => console.log('text 80'), '80');
setTimeout(() => console.log('2 ** 32 + 40'), 2 ** 32 + 40);
setTimeout(() => console.log('Infinity'), Infinity);
setTimeout(() => console.log('2 ** 31'), 2 ** 31);
setTimeout(() => console.log('negative'), -5);
setTimeout(() => console.log('0.9'), 0.9);
setTimeout(() => console.log('word'), 'soon');
