// An enum in an imported file takes tsx for the whole program. @record-with tsx
import { Level } from './lib/levels.mts';

process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
console.log(Level.High, Level[0]);
