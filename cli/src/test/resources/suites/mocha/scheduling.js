const assert = require('assert');
const log = [];
describe('order', function () {
  before(function () { this.shared = 1; log.push('before'); });
  beforeEach(() => { log.push('each'); });
  describe('inner', () => {
    afterEach(() => { log.push('inner after'); });
    it('runs after outer tests', function () { assert.deepEqual(log, ['before', 'each', 'outer', 'each']); assert.equal(this.shared, 1); });
  });
  it('outer', () => { log.push('outer'); });
});
describe('endings', function () {
  this.timeout(60);
  it('pending');
  it('skips itself', function () { this.skip(); });
  it('throws later', (done) => { setTimeout(() => { throw new Error('x'); }, 5); });
  it('done with text', (done) => done('bad'));
  it('done and promise', async (done) => { await 1; done(); });
  it('too slow', (done) => { setTimeout(done, 200); });
  it('raises its limit', function (done) { this.timeout(500); setTimeout(done, 200); });
  it('chained limit', (done) => { setTimeout(done, 200); }).timeout(500);
  it('rejects with nothing', () => Promise.reject());
  it('leaves a rejection', (done) => { Promise.reject(new Error('lost')); setTimeout(done, 5); });
  let ticked = false;
  it('leaves an immediate', () => { setImmediate(() => { ticked = true; }); });
  it('sees it', () => assert(ticked));
});
describe('skipped by a hook', () => { before(function () { this.skip(); }); it('a', () => assert(false)); });
describe('broken hook', () => { beforeEach(() => { throw new Error('h'); }); it('a', () => {}); it('b', () => {}); });
describe('last', () => { it('runs', () => {}); });
