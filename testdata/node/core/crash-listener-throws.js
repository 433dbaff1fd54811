// A throw in an uncaughtException listener exits with 7 and no exit event.
process.on('exit', () => console.log('exit'));
process.once('uncaughtException', () => { console.log('listener'); throw new Error('again'); });
setImmediate(() => { throw new Error('first'); });
