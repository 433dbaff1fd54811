// Each function of path on the awkward inputs: empty, dots, doubled and trailing slashes.
const path = require('path');

for (const text of ['', '.', '..', '/', '//', 'a', 'a/', '/a', '//a', 'a//b/', '../a/./b/..', '/../a', '.rc', 'a.', 'a.b.c', 'a/a/a', '/x/.y.z/', './']) {
  const { root, dir, base, ext, name } = path.parse(text);
  const results = [path.normalize(text), path.dirname(text), path.basename(text), path.extname(text), path.isAbsolute(text)];
  console.log(JSON.stringify([text, results, [root, dir, base, ext, name], path.join(text, 'z'), path.resolve('/r', text)]));
}
console.log(JSON.stringify([path.join(), path.join('', ''), path.basename('a.js', '.js'), path.basename('/.js', '.js')]));
console.log(JSON.stringify([path.relative('/a/b', '/a/c/d'), path.relative('/a', '/a'), path.relative('a/b', 'a'), path.relative('/', '/x')]));
console.log(path.format({ root: '/', name: 'a', ext: '.b' }), path.format({ dir: 'x', base: 'y', name: 'ignored' }));
