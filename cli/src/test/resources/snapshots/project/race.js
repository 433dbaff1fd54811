const chatty = require('chatty');
const { soon } = require('./lib/index.js');
chatty.sayLater('timer');
soon();
