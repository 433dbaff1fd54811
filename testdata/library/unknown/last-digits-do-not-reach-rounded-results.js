// The last digit of these functions depends on the machine. Rounded results and exact cases do not.
console.log(Math.log(5).toFixed(6), Math.round(Math.exp(3)), Math.floor(Math.log10(12345)), Math.sin(1) > 0.84);
console.log((1.05 ** 30).toFixed(4), Math.ceil(Math.log2(1000)), Math.tan(0.5).toPrecision(5));
console.log(2 ** 10, 1.5 ** 3, 2 ** -3, 9 ** 0.5, 10 ** 15, Math.log2(1024), Math.log10(1000), Math.log(Math.E));
console.log(Math.cos(Math.PI), Math.sin(Math.PI / 2), Math.atan2(1, 1), Math.exp(1), Math.cbrt(17), Math.hypot(3, 4));
