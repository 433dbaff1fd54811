// The fifth job gets a thread only when another is done.
const { pbkdf2 } = require('crypto');
let done = 0;
for (let i = 1; i <= 5; i++) pbkdf2('p', 's', 1000, 8, 'sha1', () => { if (done++ === 0) console.log('first is fifth', i === 5); if (done === 5) console.log('all'); });
