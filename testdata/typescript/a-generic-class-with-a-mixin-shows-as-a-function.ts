class Base {}
const mixin = (parent: any) => parent;
class Mixed<T> extends mixin(Base) {}
class Plain<T extends () => void> extends Base {}
console.log(Mixed, Plain);
