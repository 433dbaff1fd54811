const dns = require('dns');

dns.lookup('127.0.0.1', (e, a, f) => console.log(e, a, f));
dns.promises.lookup('localhost', { family: 4 }).then(console.log);
Promise.resolve().then(() => console.log('micro'));
