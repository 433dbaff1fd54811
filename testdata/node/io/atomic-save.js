const fs = require('fs');

async function save(file, data) {
  const h = await fs.promises.open(file + '.tmp', 'w');
  try {
    await h.writeFile(JSON.stringify(data));
    await h.sync();
  } finally {
    await h.close();
  }
  await fs.promises.rename(file + '.tmp', file);
}
save('state.json', { n: 1 }).then(() => {
  console.log(JSON.parse(fs.readFileSync('state.json', 'utf8')), fs.existsSync('state.json.tmp'));
  fs.unlinkSync('state.json');
});
setImmediate(() => console.log('immediate'));
