// Timeouts and intervals share their ids.
const t = setTimeout(() => console.log('timeout'), 0), i = setInterval(() => console.log('interval'), 0);
console.log(typeof t, t > 0, i > t, i - t);
clearInterval(t); clearTimeout(String(i)); clearTimeout(); clearTimeout(null);
setTimeout(function () { console.log(this === window, arguments.length); }, 20);
