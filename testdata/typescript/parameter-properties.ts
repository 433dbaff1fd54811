// Parameter properties are declared before the fields and assigned after them. @record-with tsx
class Base {
  constructor(protected readonly name: string) { console.log('base', this); }
}
class Child extends Base {
  early = this.size
  constructor(private size: number, public label = `of ${size}`) {
    console.log('before super')
    super('child')
    console.log('child', this)
  }
}
new Child(3);
