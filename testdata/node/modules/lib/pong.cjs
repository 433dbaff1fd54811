console.log('pong sees', Object.keys(require('./ping.cjs')));
module.exports = { ready: true };
