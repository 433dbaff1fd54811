// None of these can be true, whatever is drawn.
const [a, b, c] = [Math.random(), Math.random(), Math.random()];
const n = Math.floor(Math.random() * 100);
console.log(a < b && b < a, a < c && c < b && b < a, a < b && a > 0.9 && b < 0.1, a + b > 1.5 && a < 0.4);
console.log(n % 4 === 0 && n % 2 === 1, n % 10 === 7 && n < 7, n + 1 <= n, Math.abs(n - 50) > 50, n * n < 0);
console.log(Math.log(n + 1) < 2 && n > 7, 2 ** n < 16 && n > 3, Math.max(a, b) < a, Math.sqrt(n) > 10);
