const fs = require('fs');
const path = require('path');

fs.mkdirSync('walk/sub', { recursive: true });
fs.writeFileSync('walk/sub/a.txt', 'a');
async function* walk(dir) {
  for await (const e of await fs.promises.opendir(dir)) {
    if (e.isDirectory()) yield* walk(path.join(dir, e.name));
    else yield path.join(dir, e.name);
  }
}
(async () => {
  for await (const f of walk('walk')) console.log(f);
  console.log('done');
})();
