exports.soon = () => {
  setImmediate(() => console.log('immediate'));
  new Promise(() => {}).then(() => console.log('stuck'));
  require('./deep/index.js');
};
