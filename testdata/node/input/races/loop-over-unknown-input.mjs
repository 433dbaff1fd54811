// The loop may have no round at all, and what follows it comes last.
for await (const chunk of process.stdin) console.log('chunk');
console.log('done');
