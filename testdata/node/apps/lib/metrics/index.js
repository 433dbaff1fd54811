exports.count = 0;
setImmediate(() => console.log('metrics flushed'));
