// @record-wait 3000
const first = setInterval(() => {
  if (setTimeout(() => {}) > first + 200) {
    clearInterval(first);
    console.log('stop');
  }
}, 10);
