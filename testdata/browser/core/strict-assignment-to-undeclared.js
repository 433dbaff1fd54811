// Firefox words this error in its own way.
'use strict';
try { total = 1; } catch (e) { console.log(e.name, e.message); }
