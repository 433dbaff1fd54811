// Closures see variables, not values; each round of a let loop has its own; declarations are hoisted.
for (var i = 0; i < 2; i++) setTimeout(() => console.log('var', i));
for (let j = 0; j < 4; j++) setTimeout(() => console.log('let', j), 0, j++);
console.log(typeof hoisted, typeof inBlock, later);
function hoisted() {}
{ function inBlock() {} }
var later = typeof inBlock;
console.log(later, (function named() { named = 1; return typeof named; })());
(function (a, b) { arguments[0] = 'changed'; b = 'too'; console.log(a, arguments[1], arguments.length); })(1, 2);
(function (a, read = () => a) { var a = 'body'; console.log(a, read()); })('parameter');
with ({ later: 'from with' }) console.log(later, eval('var made = later; made'));
console.log(made, (0, eval)('typeof made'), new Function('a', 'b', 'return a + b')(1, 2));
