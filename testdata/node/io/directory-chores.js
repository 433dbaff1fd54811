const fs = require('fs');

const p = fs.promises;
(async () => {
  const d = await p.mkdtemp('job-');
  await p.writeFile(d + '/a', '1');
  await p.appendFile(d + '/a', '2');
  await p.copyFile(d + '/a', d + '/b');
  console.log(await p.readdir(d));
  await p.rmdir(d).catch((e) => console.log(e.code));
  await p.writeFile(d + '/a', '', { flag: 'wx' }).catch((e) => console.log(e.code));
  console.log((await p.stat(d + '/b')).size);
  await p.access(d + '/c', fs.constants.R_OK).catch((e) => console.log(e.code));
})();
