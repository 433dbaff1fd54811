// The compiler chooses the name that a message shows for a named import. @record-with tsx
import { count } from './lib/counter';

try {
  (count as any)();
} catch (error) {
  console.log((error as Error).message);
}
