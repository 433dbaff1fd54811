console.log('awaits: before');
await null;
console.log('awaits: after');
