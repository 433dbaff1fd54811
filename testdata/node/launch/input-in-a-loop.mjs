// for await over standard input ends after the end event, and leaves the stream open.
process.stdin.on('end', () => console.log('end')).on('close', () => console.log('close'));
for await (const chunk of process.stdin) console.log(chunk.length);
console.log('done');
