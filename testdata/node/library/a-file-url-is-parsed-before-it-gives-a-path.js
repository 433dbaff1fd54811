const { fileURLToPath } = require('url');
console.log(fileURLToPath(new URL('file:///a/b.js?v=1%2F#h')));
for (const url of ['file:///a/../b', 'file://localhost/a', 'file:///a\\b', 'file:/a%20b']) {
  console.log(fileURLToPath(url));
}
