// With the u flag a pair is one character, though V8 still tries assertions between its halves.
const pair = '😀';
console.log(/^.$/.test(pair), /^.$/u.test(pair), /\ude00/.test(pair), /\ude00/u.test(pair));
console.log(/\B/u.exec('a' + pair).index, /(?<=^.)b/u.test(pair + 'b'), /(.)\1/u.test('\ud83d' + pair));
const inside = /./gu;
inside.lastIndex = 1;
console.log(inside.exec(pair).index, inside.lastIndex);
