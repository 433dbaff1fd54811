export type Unused = never;
interface Local {}
export { Local };
export let count = 0;
export function bump(this: unknown) { count++; console.log('this is global', this === globalThis); }
export default function () { return 'default'; }
const require = 'its own';
console.log('counter loaded', this, require);
