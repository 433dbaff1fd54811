import store from './plugin-store.cjs';
export let count = 0;
export const bump = () => count++;
await new Promise((r) => setTimeout(r, 30));
console.log('plugin', store.ready);
