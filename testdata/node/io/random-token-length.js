const crypto = require('crypto');
const util = require('util');

const kdf = util.promisify(crypto.pbkdf2);
(async () => {
  const a = await kdf('pw', 's', 10, 16, 'sha256');
  const b = await kdf('pw', 's', 10, 16, 'sha256');
  console.log(crypto.timingSafeEqual(a, b), a.toString('hex'));
  const t = await util.promisify(crypto.randomBytes)(8);
  console.log(t.toString('hex').length);
})();
