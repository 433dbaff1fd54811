import { hoisted, late } from '../modules-in-a-cycle.mjs';

export let count = 0;
export const increment = () => count++;
console.log('counter:', hoisted());
try { late; } catch (error) { console.log(error.message); }
