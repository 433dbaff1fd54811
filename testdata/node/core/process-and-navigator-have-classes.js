// process and navigator are the only instances of their classes.
console.log(process.constructor.name, process instanceof require('events'));
if (typeof navigator === 'object') {
  console.log(navigator, navigator.userAgent, typeof navigator.language, navigator.hardwareConcurrency > 0);
  console.log(navigator.onLine);
}
