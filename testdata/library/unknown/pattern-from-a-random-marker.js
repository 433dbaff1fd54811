// A pattern that holds a random number can be made and kept, as long as nothing searches with it.
const marker = new RegExp('\0OPEN' + Math.random(), 'g');
const fixed = new RegExp('CLOSE' + Math.random().toFixed(16));
console.log(marker instanceof RegExp, typeof fixed);
try {
  new RegExp('A' + Math.random(), 'gg');
} catch (error) {
  console.log(error.name);
}
