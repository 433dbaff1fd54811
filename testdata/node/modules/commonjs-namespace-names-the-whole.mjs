// From Node 23, the namespace of a CommonJS file has its exports under a second name.
import * as namespace from './lib/one-export.cjs';
console.log(Object.keys(namespace), namespace['module.exports'] === namespace.default);
