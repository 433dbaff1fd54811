console.log('counter runs');
let count = 0;
const next = () => ++count;
module.exports = { next, start: 0 };
