// require.resolve and import.meta.resolve give the place of a module and run nothing.
import { createRequire } from 'module';

const fromOuter = createRequire(new URL('./node_modules/outer/', import.meta.url));
console.log(fromOuter('plain'), fromOuter.resolve('plain').endsWith('outer/node_modules/plain/index.js'));
console.log(import.meta.resolve('conditions').endsWith('/conditions/a.mjs'), import.meta.resolve('fs'));
console.log(import.meta.resolve('./gone.js').endsWith('/gone.js'));
