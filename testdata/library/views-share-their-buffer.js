// Typed arrays wrap or clamp what they store, and a DataView is big-endian unless told otherwise.
const bytes = new Uint8Array([1, 256, -1, 3.7]);
const view = new DataView(bytes.buffer);
console.log(bytes.join(), view.getUint16(0), view.getUint16(0, true), new Uint8ClampedArray([300, 1.5, 2.5]).join());
bytes.subarray(2).fill(9);
bytes.slice(0, 1).fill(7);
console.log(bytes.join(), Float32Array.of(0.1, -1).sort().join(), String(new BigInt64Array([2n ** 63n])[0]));
