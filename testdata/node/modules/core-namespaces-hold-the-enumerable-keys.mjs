// The namespace of a core module has the keys that the module lists as its own.
import * as events from 'node:events';
import * as current from 'node:process';
console.log(Object.keys(events).join(' '));
console.log(['_events', '_eventsCount', '_maxListeners', 'mainModule', 'noProcessWarnings', 'on'].filter(name => name in current));
