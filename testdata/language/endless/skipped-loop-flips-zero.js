let x = 0;
for (let i = 0; i <= 1e8; i++) x = -x;
console.log(x);
