import fs from 'node:fs/promises';
await fs.mkdir('src1/x', { recursive: true });
await fs.writeFile('src1/x/a', 'a');
await fs.cp('src1', 'dst1', { recursive: true });
console.log(await fs.readdir('dst1', { recursive: true }));
await fs.rm('dst1', { recursive: true });
console.log('removed');
