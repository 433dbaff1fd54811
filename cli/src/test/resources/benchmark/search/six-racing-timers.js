for (let i = 0; i < 6; i++) setTimeout(() => console.log(i), Math.random() * 10);
