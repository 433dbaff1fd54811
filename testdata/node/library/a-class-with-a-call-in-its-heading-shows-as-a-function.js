const Mixin = Parent => class extends Parent {};
class Base {}
class Mixed extends Mixin(Base) {}
class Commented /* (plain) */ extends Base { method() {} }
console.log(Mixed, Commented, Mixin(Base), new Mixed());
