const log = [];
describe('order', () => {
  afterEach(() => { log.push('a1'); }); afterEach(() => { log.push('a2'); });
  describe('inner', () => { test('first', () => { log.push('t'); }); });
  test('second', () => { expect(log).toEqual(['t', 'a1', 'a2']); });
});
test('returns a value', () => 1);
test.todo('later');
test.failing('meant to fail', () => { throw new Error('x'); });
test('throws later', (done) => { setTimeout(() => { throw new Error('x'); }, 5); }, 50);
test('leaves a rejection', (done) => { Promise.reject(new Error('lost')); setTimeout(done, 5); });
test('counts', () => { expect.assertions(1); });
let ticked = false, micro = 0;
test('leaves an immediate', () => { setImmediate(() => { ticked = true; }); Promise.resolve().then().then().then(() => micro++); });
test('does not see it', () => { expect(ticked).toBe(false); expect(micro).toBe(1); });
describe('broken', () => { beforeAll(() => { throw new Error('h'); }); test('a', () => {}); });
test.each`
 a | b
 ${1} | ${'x'}
`('row $a $b', ({ a }) => { expect(a).toBe(1); });
test.each([[[1, 2], { k: 'v' }, 's']])('shows %p %j %p %#', () => {});
describe.each([1, 2])('suite %i', (n) => { test('has it', () => { expect(n).toBe(1); }); });
test('env', () => { expect(process.env.NODE_ENV).toBe('test'); });
test('next', () => {});
