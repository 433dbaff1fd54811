// Intl and the other engine globals can be looked at, and en-US is formatted as the toLocaleString methods do.
console.log(typeof Intl, typeof Intl.DateTimeFormat, typeof Atomics, typeof SharedArrayBuffer, typeof WebAssembly);
console.log(new Intl.NumberFormat('en-US').format(1234.5), ['b', 'A', 'a'].sort(new Intl.Collator('en').compare));
const price = new Intl.NumberFormat('de-DE', { style: 'currency', currency: 'EUR' }).format(3);
console.log(typeof price, typeof Intl.DateTimeFormat().resolvedOptions().timeZone, typeof new Date().toLocaleTimeString());
