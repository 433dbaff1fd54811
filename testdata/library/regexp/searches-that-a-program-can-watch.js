// A global search ends before its first replacement, calls an exec of the program's own, and sets RegExp.$1.
'use strict';
const digits = /(\d)/g;
console.log('1 2'.replace(digits, (digit) => `${digit}:${digits.lastIndex}`), RegExp.$1);
digits.exec = (text) => (console.log('own exec', text), null);
console.log(digits.test('1'), '2'.match(digits), '3'.replace(digits, ''));
RegExp.input = 'assigned';
RegExp.$1 = 'ignored';
console.log(RegExp.$_, RegExp.$1, RegExp.leftContext);
