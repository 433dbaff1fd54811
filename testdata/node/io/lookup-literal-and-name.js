// An IP address is answered from a tick; a name needs the thread pool.
const dns = require('dns');
dns.lookup('localhost', (error) => console.log('name', error));
dns.lookup('127.0.0.1', (error, address, family) => console.log('literal', address, family));
Promise.resolve().then(() => console.log('promise'));
