// What a namespace exports is a property, wherever it is read or written. @record-with tsx
function Store() { return 'called'; }
namespace Store {
  export let count = 0, unset: number
  export const { left, right = left + 1 } = { left: 1 } as { left: number; right?: number }, sum = left + right
  export const named = () => count
  export function add(count: number) { return { count, total: Store.count += count }; }
  export class Entry { self = typeof Entry }
  export enum Kind { Plain, Fancy }
  count++;
  ({ count } = { count: count + 10 });
  const hidden = 'hidden';
  export namespace Deep.Deeper { export const seen = [hidden, count, Kind.Fancy]; }
}
namespace Store {
  try { count++; } catch { console.log('esbuild does not assign to what another declaration exports'); }
  export import Deeper = Deep.Deeper;
  console.log(add(2), { count }, typeof hidden, Kind[0], new Entry());
}
namespace OnlyTypes { export type Id = string }
import Seen = Store.Deeper.seen;
import Unused = OnlyTypes.Id;
Store.count = 100;
console.log(Store(), Store.named(), Store.named.name, Store.sum, Seen, Object.keys(Store), typeof OnlyTypes);
