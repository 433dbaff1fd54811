// The named exports of CommonJS are the spellings that Node's scan knows, copied once.
import * as all from 'compiled';

all.change();
console.log(Object.keys(all).join());
console.log(all.plain, all.default.plain, all.never, all.g);
