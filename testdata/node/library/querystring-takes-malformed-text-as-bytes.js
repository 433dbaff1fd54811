// querystring and URLSearchParams read text with a malformed escape byte by byte. The former stops after 1,000 pairs.
const qs = require('node:querystring');
const { fileURLToPath } = require('node:url');
for (const text of ['a=100%+é', 'a=%41%+é', 'é%C3=%E2%82%AC', 'a+b%zz', 'a+b%41']) {
  console.log(JSON.stringify([qs.parse(text), qs.unescape(text), qs.unescape(text, true), [...new URLSearchParams(text)]]));
}
console.log(Object.keys(qs.parse('&'.repeat(999) + 'a=1&b=2')));
console.log(JSON.stringify([qs.stringify(Object.assign(() => {}, { a: 1 })), qs.escape("a b!'()*~é")]));
try {
  fileURLToPath('file:///a%zz');
} catch (error) {
  console.log(error.name, error.message);
}
