const later = require('later');
function start() {
  later.fail();
}
start();
