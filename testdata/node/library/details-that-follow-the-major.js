// A caret in a path is encoded from Node 23, and a sloppy function has no caller of its own on Node 26.
console.log(new URL('http://example.com/a^b').pathname);
function sloppy() {}
console.log(Object.getOwnPropertyNames(sloppy), sloppy.caller, sloppy.arguments);
console.log(structuredClone(new EventTarget()), structuredClone(new AbortController()));
