// promisify, callbackify and deprecate stand in for their function, and deprecated calls warn once.
const util = require('util');
process.on('warning', (warning) => console.log(warning.code));
const tagged = Object.assign(async (done) => done(), { tag: 1 });
console.log(util.promisify(tagged).tag, util.callbackify(tagged).tag);
util.promisify(tagged)();
class Point { constructor(x) { this.x = x; } }
const Old = util.deprecate(Point, 'use Point', 'OLD');
console.log(new Old(2).x, new Old(3) instanceof Point, Old.length);
util._extend({}, {});
require('url').parse('/a');
Buffer(1), Buffer(2);
process.exitCode = 3;
setImmediate(() => process.exit(undefined));
console.log(process.mainModule === module);
