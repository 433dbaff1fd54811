exports.find = () => 'account';
console.log('accounts sees', Object.keys(require('./sessions')));
exports.close = () => {};
