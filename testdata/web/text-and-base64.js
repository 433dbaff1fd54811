// Text goes to bytes and back, also when a chunk ends inside a character.
const bytes = new TextEncoder().encode('a中\ud800');
const decoder = new TextDecoder();
console.log(String(bytes), decoder.decode(bytes.subarray(0, 2), { stream: true }), decoder.decode(bytes.subarray(2)));
console.log(btoa('é?'), atob(' 6T8'), decoder.encoding);
for (const fail of [() => btoa('中'), () => atob('*'), () => new TextDecoder('utf-8', { fatal: true }).decode(new Uint8Array([255]))]) {
  try {
    fail();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
