// Times are unknown, but marks keep their names and their order.
const before = performance.now();
performance.mark('start');
performance.mark('end', { detail: 'done' });
const measure = performance.measure('whole', 'start', 'end');
console.log(measure.name, measure.entryType, measure.duration >= 0, performance.now() >= before);
console.log(performance.getEntriesByType('mark').map((mark) => `${mark.name} ${mark.detail}`).join());
performance.clearMarks('start');
try {
  performance.measure('again', 'start');
} catch (error) {
  console.log(error.name, error.message);
}
