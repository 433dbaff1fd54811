// Before ES2022, a field is an assignment that follows the parameter properties and meets setters. @record-with tsx
class Base {
  kept = 'from the base';
  set watched(value: number) { console.log('setter', value); }
}
const key = 'computed';
class Child extends Base {
  kept: string
  watched = this.size
  #secret = this.size + 1
  'quoted-key' = this.#secret;
  [key] = 1
  handler = () => this.size
  static count = 1
  static none: number
  constructor(private size: number) { super(); }
}
class Plain extends Base { watched = 9; absent?: number }
console.log(new Child(3), new Child(4).handler.name === 'handler', Object.keys(Child), new Plain());
