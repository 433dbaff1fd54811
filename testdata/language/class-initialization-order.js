// Keys come first, then static parts; fields of a derived class are set when super() returns.
const see = label => (console.log(label), label);
class Base {
  field = see('base field');
  constructor() { see(`base constructor, new.target ${new.target.name}, sees ${this.own}`); }
  greet() { return 'base'; }
}
class Derived extends Base {
  static first = see('static field');
  [see('computed key')]() {}
  own = see('derived field');
  #count = 0;
  static { see('static block'); }
  constructor() { see('before super'); super(); see('after super'); }
  greet = () => `${super.greet()} ${++this.#count}`;
}
const { greet } = new Derived();
console.log(greet(), greet(), greet.name);
