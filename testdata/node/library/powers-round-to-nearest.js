// Powers that lie near a double, and cube roots, have the last digit that V8 gives.
console.log(10 ** -3, 10 ** 308, 10 ** -17, 1.05 ** 30, 2 ** 0.5, (-1.5) ** 7, 0.1 ** 3, 7 ** 25);
console.log(Math.cbrt(27), Math.cbrt(-0.001), Math.cbrt(2), Math.cbrt(100), Math.cbrt(17));
