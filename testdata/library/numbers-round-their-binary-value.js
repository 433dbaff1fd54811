// 1.005 is stored as a little less, and 2.5 exactly.
for (const number of [1.005, 2.5, -0.0001, 123.456, 1e21, 0.000001234, 0]) {
  console.log(number.toFixed(2), number.toFixed(), number.toPrecision(3), number.toExponential(), number.toString(7));
}
console.log((1234567.8915).toLocaleString('en-US'), Math.round(-2.5), Object.is(Math.round(-0.2), -0));
console.log(['10', '10', '10', '0x1f', '1e3px'].map(parseInt).join(), parseFloat(' 1e3px'), parseInt('0x1f'));
