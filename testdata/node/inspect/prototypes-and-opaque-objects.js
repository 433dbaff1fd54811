// A prototype is no instance of its own class, and some objects show nothing of what they hold.
function Old() {}
Old.prototype.shared = 1;
console.log(Old.prototype, String.prototype, Number.prototype, Array.prototype, Object.prototype, Promise.prototype);
console.log(new WeakRef({ a: 1 }), [1].values(), Math, Error, Promise.resolve, 'ab'.match(/(?<last>b)/));
