// The readable event announces the data, and once more the end.
process.stdin.on('readable', () => console.log('read', (process.stdin.read() || '').length));
process.stdin.on('end', () => console.log('end'));
