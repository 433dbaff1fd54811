// A clock reading stays one when it is divided, so this wait makes the first timer overdue.
const start = new Date().getTime() / 100;
setTimeout(() => console.log('overdue'), 50);
while (new Date().getTime() / 100 - start < 2);
console.log('waited');
setTimeout(() => console.log('later'), 0);
