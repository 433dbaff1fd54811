module.exports = { stack: require('caller')(), file: __filename };
