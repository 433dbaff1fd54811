for (let i = 0; i < 100000; i++) setTimeout(() => i % 1000 || console.log(i), 10);
