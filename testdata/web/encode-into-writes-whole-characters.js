// encodeInto stops before a character that does not fit, and tells how far it came on both sides.
for (let room = 0; room < 12; room++) {
  const target = new Uint8Array(room + 1);
  const { read, written } = new TextEncoder().encodeInto('aé😀\ud800b', target.subarray(1));
  console.log(`${read} ${written} ${target.join()}`);
}
