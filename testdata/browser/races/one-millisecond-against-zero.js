// Unlike Node, browsers do not raise 0 ms to 1 ms.
setTimeout(() => console.log('1 ms'), 1);
setTimeout(() => console.log('0 ms'), 0);
