// Code that wraps a promise copies its methods by name.
console.log(Object.getOwnPropertyNames(Promise.prototype).join());
