// A delay is made a number, and one out of range becomes 1.
setTimeout(() => console.log('string'), '120');
setTimeout(() => console.log('array'), [60]);
for (const d of [2 ** 31, -1, NaN, Infinity, undefined]) setTimeout(() => console.log(d), d);
const t = setTimeout(() => console.log('cleared'), 30); clearTimeout(t);
