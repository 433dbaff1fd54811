const timer = setTimeout(function () { console.log(this === timer, typeof timer); }, 1);
setTimeout(() => {
  const immediate = setImmediate(function (a, b) { console.log(this === immediate, a, b); }, 1, 2);
}, 40);
clearTimeout(undefined);
clearInterval(setTimeout(() => console.log('never'), 1));
