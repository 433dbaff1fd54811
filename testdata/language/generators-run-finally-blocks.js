// Leaving a loop or a pattern early closes the generator, whose finally block may still yield.
function* numbers(name) {
  try { yield 1; yield 2; yield 3; } finally { console.log('closed', name); }
}
outer: for (const a of numbers('outer')) for (const b of numbers('inner')) if (b === 2) break outer;
const [first] = numbers('pattern');
function* stubborn() {
  try { console.log(yield* numbers('delegate')); } finally { console.log(yield 'cleaning'); }
}
const generator = stubborn();
console.log(generator.next(), generator.return('early'), generator.next('resumed'), generator.next());
try { numbers('never started').throw(new Error('thrown in')); } catch (e) { console.log(e.message, first); }
