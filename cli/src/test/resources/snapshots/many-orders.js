console.log('start');
for (let i = 1; i <= 12; i++) setTimeout(() => console.log('reply', i), Math.random() * 100);
setTimeout(() => console.log('done'), 1000);
