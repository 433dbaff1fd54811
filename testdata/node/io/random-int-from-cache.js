const crypto = require('crypto');

crypto.randomInt(1, 7, (error) => {
  console.log('first', error);
  setImmediate(() => console.log('immediate'));
  crypto.randomInt(6, () => console.log('second'));
});
