// Closing a FileHandle closes its streams, and a stream that has ended closes its handle.
const fsp = require('fs/promises');
(async () => {
  const first = await fsp.open(__filename);
  const idle = first.createReadStream();
  const closing = first.close();
  console.log(idle.destroyed, first.fd === -1);
  await closing;
  console.log(first.fd);
  const second = await fsp.open(__filename);
  await new Promise((resolve) => second.createReadStream().resume().on('close', resolve));
  await second.stat().catch((error) => console.log(error.code, error.message));
})();
