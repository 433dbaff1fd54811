// Hashes and cheap derived keys are exact, and a hash can be the end of a pipe.
const crypto = require('crypto');
const { promisify } = require('util');
const { PassThrough } = require('stream');
const derive = (password) => promisify(crypto.pbkdf2)(password, 'salt', 100, 40, 'sha256');

console.log(crypto.createHash('sha256').update('a').update('bc').digest('hex'));
console.log(crypto.createHmac('sha1', 'key').update('message').digest('base64'));
const upload = new PassThrough();
upload.pipe(crypto.createHash('md5')).on('data', (sum) => console.log('md5', sum.toString('hex')));
upload.end('contents');
(async () => {
  const stored = await derive('secret');
  console.log(stored.toString('hex'));
  for (const attempt of ['guess', 'secret']) console.log(attempt, crypto.timingSafeEqual(stored, await derive(attempt)));
  console.log(crypto.randomBytes(16).length);
})();
