// require throws for a module that awaits, which import() then loads.
try { require('./lib/slow.mjs'); } catch (e) { console.log(e.code); }
import('./lib/slow.mjs').then((m) => console.log(m.value));
