// Long input needs no deep stack, and a search that goes over the same ground many times finds the same captures.
console.log(/^(?:a|b)*$/.test('ab'.repeat(50000)));
console.log(JSON.stringify(/(a+)+b|(a*)*c|(\w+\s?)+!(a+)/.exec('a'.repeat(18) + '!aa')));
console.log(JSON.stringify(/(?:a|aa)+?(x)$/.exec('a'.repeat(26) + 'x aax')));
