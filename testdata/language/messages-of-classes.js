// The errors of classes carry V8's messages.
const show = f => { try { f(); console.log('no error'); } catch (e) { console.log(`${e.name}: ${e.message}`); } };
class Base {}
class Secret {
  #field = 1;
  #method() {}
  static #count = 0;
  get #size() { return 1; }
  static read(o) { return o.#field; }
  static write(o) { o.#field = 2; }
  static run(o) { o.#method(); }
  static count() { return this.#count; }
  static has(o) { return #field in o; }
  resize() { this.#size = 2; }
  replace() { this.#method = 2; }
}
show(() => new (class extends Base { constructor() { this.a = 1; } })());
show(() => new (class extends Base { constructor() {} })());
show(() => new (class extends Base { constructor() { super(); super(); } })());
show(() => new (class extends Base { constructor() { return 1; } })());
show(() => { class A extends undefined {} });
show(() => { class A extends ({}) {} });
show(() => { class A extends null {} new A(); });
show(() => { class A { static m() { A = 1; } } A.m(); });
show(() => Secret.read({}));
show(() => Secret.write({}));
show(() => Secret.run({}));
show(() => (class extends Secret {}).count());
show(() => Secret.has(1));
show(() => new Secret().resize());
show(() => new Secret().replace());
show(() => { const { read } = Secret; read(); });
