// Input that only flows away has no event but its end, which comes from the loop.
process.stdin.on('end', () => console.log('end')).resume();
Promise.resolve().then(() => console.log('promise'));
