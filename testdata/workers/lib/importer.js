const file = process.argv[2];
console.log('child: reading', file);
process.on('disconnect', () => console.log('child: dismissed'));
setTimeout(() => {
  if (Number(process.env.ATTEMPT) < 2) process.exit(2);
  process.send({ file, rows: 3 });
}, 30);
