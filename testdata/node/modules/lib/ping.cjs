exports.early = true; console.log('ping starts');
process.nextTick(() => console.log('ping tick'));
console.log('ping sees', require('./pong.cjs').ready, require.main === module);
exports.late = true;
