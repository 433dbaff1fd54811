// Members count on from constants, strings have no way back, and declarations merge. @record-with tsx
console.log('before its declaration', Early.B);
const enum Early { A = 1 << 2, B }
const noted = (n: number) => (console.log('computed', n), n);
enum Mixed { A, B = A + 2, C, Text = 'x', Joined = `${Text}-${C}`, 'with-dash' = -1.5, Next, Late = noted(7), Copy = Late }
enum Mixed { Merged = C * Early.B, Mixed = ~Merged, Same = Mixed.valueOf.length }
console.log(Mixed);
function local(A: number) {
  enum Inner { A = 10, B = A + 1, C = ((A: number) => A)(3) }
  return [A, Inner.B, Inner.C, Inner[11], Inner.A.toFixed(1)];
}
console.log(local(0), (1 + 2 as number * 3), <number>Mixed.B - -Mixed['with-dash'], (() => <object>{ a: 1 })());
