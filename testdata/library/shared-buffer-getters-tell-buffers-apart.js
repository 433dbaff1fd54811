// Code tells a shared buffer from other values by whether its getter throws.
const { get } = Object.getOwnPropertyDescriptor(SharedArrayBuffer.prototype, 'byteLength');
try {
  get.call(new ArrayBuffer(1));
} catch (error) {
  console.log(error.name);
}
console.log(new ArrayBuffer(1) instanceof SharedArrayBuffer, 'growable' in SharedArrayBuffer.prototype);
