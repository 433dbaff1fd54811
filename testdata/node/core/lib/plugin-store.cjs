exports.ready = false;
setImmediate(() => {
  exports.ready = true;
});
console.log('store', require.main === module);
