// Objects as tables: JSON, keys, entries, for-in, assign and delete.
const cities = ['Oslo', 'Lima', 'Pune', 'Cork', 'Kobe'];
let checksum = 0;
for (let round = 0; round < 700; round++) {
  const rows = [];
  for (let id = 0; id < 100; id++) rows.push({ id, city: cities[(id + round) % 5], tags: ['t' + (id % 7)], paid: id % 3 > 0 });
  const groups = {};
  for (const row of JSON.parse(JSON.stringify(rows))) (groups[row.city] ??= {})['row' + row.id] = row;
  for (const city in groups) {
    const copy = Object.assign({}, groups[city]);
    for (const [key, row] of Object.entries(copy)) if (!row.paid) delete copy[key];
    const lengths = Object.fromEntries(Object.keys(copy).map(key => [key, copy[key].tags.join().length]));
    checksum = (checksum * 31 + Object.values(lengths).reduce((a, b) => a + b, city.length)) % 1000000007;
  }
}
console.log(checksum);
