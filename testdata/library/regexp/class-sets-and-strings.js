// Under the v flag a class can be a difference or an intersection, and its longest string is tried first.
const show = (match) => console.log(JSON.stringify(match));
show('aBcé1'.match(/[\p{L}--[a-z]]/gv));
show('aβγ1'.match(/[\p{Script=Greek}&&\p{Ll}]/gv));
show('abcab'.match(/[\q{ab|abc|}c]/gv));
show('👨‍👩‍👧 🇳🇱 👍🏽 7'.match(/\p{RGI_Emoji}/gv));
show([/\P{Lu}/iu.test('A'), /\P{Lu}/iv.test('A'), /[^\P{Lu}]/iv.test('a')]);
show([/\p{sc=Garay}/u.test('\u{10D50}'), /\u{10D50}/iu.test('\u{10D70}')]);
