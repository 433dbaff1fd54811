// Measures that start at ever later marks are listed in the order in which they were made.
for (const name of ['a', 'b', 'c']) {
  performance.mark(name);
  performance.measure('since ' + name, name);
}
console.log(performance.getEntriesByType('measure').map((entry) => entry.name).join());
