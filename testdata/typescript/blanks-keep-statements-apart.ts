// A blank must not join two statements, nor put a line break where JavaScript allows none.
const log = (...parts: unknown[]) => console.log(...parts);
let a = 1 as number
[2, 3].forEach((n) => log('element', n))
const b = log
type Between = string
(log as typeof b)('called once')
if (a > 5) type Skipped = never;
log('after the if');
const later = async <
  T,
>(value: T): Promise<{
  value: T
}> => ({ value });
function make() {
  return <
    T
  >(value: T) => value;
}
class Fields {
  first = 1
  public ['second'] = 2
  get: number
  size() { return 3 }
  private *items() { yield 4 }
  declare absent: string
}
const pick = a ? (n: number): number => n + 1 : (n: number) => n;
const small = a < 2, large = a > (0);
later<string>('later').then(({ value }) => log(value));
process.nextTick(() => log('tick'));
log(make()(5), new Fields(), new Fields().size(), pick(1), small, large, a! / 2, /<T>/.source, `${a as number}`);
