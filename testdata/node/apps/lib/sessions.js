console.log('sessions sees', Object.keys(require('./accounts')), require.main === module);
process.nextTick(() => console.log('sessions warmed up'));
module.exports = { open() {} };
