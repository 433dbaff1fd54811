const inTurn = require('turns')();
setTimeout(() => {
  inTurn('a task');
});
