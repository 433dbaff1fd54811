// The prototypes that Sinon copies, and Intl, list their keys in the engine's order.
for (const type of [Array, Function, Map, Object, Set, String]) {
  console.log(Object.getOwnPropertyNames(type.prototype).join(' '));
}
console.log(Object.getOwnPropertyNames(Intl).join(' '));
