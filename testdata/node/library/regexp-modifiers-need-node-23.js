// A group that switches flags is a syntax error before Node 23.
try {
  console.log(new RegExp('(?i:a)b', 'g').test('Ab'));
} catch (error) {
  console.log(error.message);
}
