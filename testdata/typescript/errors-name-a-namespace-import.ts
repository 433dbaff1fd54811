// A namespace import keeps its name in the compiled code, and so in messages. @record-with tsx
import * as counter from './lib/counter';
import * as module from './lib/legacy.cjs';

const loose = (attempt: () => unknown) => {
  try {
    attempt();
  } catch (error) {
    console.log((error as Error).message);
  }
};
loose(() => (counter as any)());
loose(() => (counter as any).missing());
loose(() => new (counter as any)());
console.log(typeof module.named, { counter }.counter === counter);
export { counter };
