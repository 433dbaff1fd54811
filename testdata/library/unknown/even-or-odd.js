// A whole number is even or odd.
const draw = Math.random();
console.log(Math.floor(draw * 10) % 2 === 0 || Math.floor(draw * 10) % 2 === 1);
