// The last digit of a sine depends on the machine, but the tables that MD5 makes from sines do not.
const table = [];
for (let i = 1; i <= 64; i++) table.push(Math.abs(Math.sin(i)) * 2 ** 32);
console.log(table.map(x => x | 0).join());
console.log(table.map(x => x >>> 0).join() === table.map(Math.floor).join(), ~~table[0]);
console.log(new Int32Array(table)[63], Uint32Array.from(table)[1], new Float32Array([Math.sin(1)])[0]);
console.log(new Uint8ClampedArray([Math.sin(1) * 255])[0]);
