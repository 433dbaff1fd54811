// Vue lists the keys of Symbol, and Express those of an emitter's prototype, so both are in the engine's order.
console.log(Reflect.ownKeys(Symbol).map(String).join());
console.log(Reflect.ownKeys(require('events').prototype).map(String).join());
