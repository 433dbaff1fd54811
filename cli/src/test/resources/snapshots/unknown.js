console.log('rolled', Math.random());
if (process.env.STRICT) throw new Error('strict');
console.log('lenient');
