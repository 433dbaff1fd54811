// A clone keeps cycles and built-in kinds, loses classes and getters, and refuses functions.
class Shape { sides = 3; get area() { return 1; } }
const original = { shape: new Shape(), when: new Date(5), map: new Map([[1, new Set([/a/g])]]), holes: [, 1], get lazy() { return 7; } };
original.self = original;
original.error = new RangeError('far', { cause: 'why' });
original.bytes = new Uint16Array([1, 2, 3]).subarray(1);
const copy = structuredClone(original);
console.log(copy.self === copy, copy.shape instanceof Shape, copy.shape.area, copy.when.getTime(), 0 in copy.holes);
console.log(String([...copy.map.get(1)]), Object.getOwnPropertyDescriptor(copy, 'lazy').value);
console.log(copy.error.name, copy.error.message, copy.error.cause, String(copy.bytes), copy.bytes.buffer.byteLength);
const buffer = new ArrayBuffer(4);
console.log(structuredClone(buffer, { transfer: [buffer] }).byteLength, buffer.byteLength);
for (const refused of [{ f: () => 1 }, Promise.resolve(), Symbol('s')]) {
  try {
    structuredClone(refused);
  } catch (error) {
    console.log(error.name, error.message);
  }
}
