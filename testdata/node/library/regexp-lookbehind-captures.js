// A lookbehind may capture one of several alternatives of the same length.
console.log([.../(?<=(\$|£))\d+/.exec('cost £42')], [.../(?<=(ab|c{2})-)\w/.exec('cc-x')]);
console.log('fF9ｆg٣'.match(/\p{Hex_Digit}/gu), /\p{Join_C}/u.test('a\u200db'), /\P{Hex}/u.exec('ag')[0]);
console.log([.../(\2(a)|b)+/.exec('aab')], [.../(a\1(b\2))\1/.exec('abab')]);
