// Whatever a pattern matches in an unknown text, a capture is a string or missing.
const found = require('crypto').randomUUID().match(/-(\w+)-/);
console.log(found ? Array.isArray(found[1]) : false);
