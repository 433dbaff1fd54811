// A namespace refuses every assignment, in words that change with Node 26.
import * as namespace from './lib/one-export.cjs';
for (const name of ['only', 'other']) {
  try {
    namespace[name] = 2;
  } catch (error) {
    console.log(error.message);
  }
}
