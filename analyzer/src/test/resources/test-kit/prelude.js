// What the cases in the .txt files use. Each line there is the body of an async function, then " // " and its result.
// A case reports by failing with its result as the message, so the real runner's report is the recording.
class A { constructor(x) { this.x = x; } }
const S = Symbol("s");
let log;
const note = (entry) => { log.push(entry); };
const fail = (error) => () => { throw error; };
const cyclic = () => { const o = {}; o.o = o; return o; };
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const chain = async () => { for (const step of [1, 2, 3]) { await sleep(10); note(step); } };
const fake = () => tool.useFakeTimers({ now: 1000 });
const called = (...calls) => { const f = tool.fn((x) => x); calls.forEach((given) => f(...given)); return f; };
const holds = async (assertion) => { try { await assertion(); return "y"; } catch { return "n"; } };
const both = async (begin, end) => (await holds(() => end(begin()))) + (await holds(() => end(begin().not)));
async function alike(make) {
  let verdicts = "";
  for (const matcher of ["toBe", "toEqual", "toStrictEqual", "toMatchObject"]) {
    const [actual, expected] = make();
    verdicts += await holds(() => expect(actual)[matcher](expected));
  }
  return verdicts;
}
async function ticks(promise) {
  let count = 0;
  let settled = false;
  promise.then(() => { settled = true; }, () => { settled = true; });
  while (!settled && count < 50) { count++; await null; }
  return count;
}
function check(name, body) {
  test(name, async () => {
    let result;
    log = [];
    try { result = JSON.stringify(await body()) ?? "ends"; } catch { result = "throws"; }
    cleanUp();
    throw new Error(`<${result}>`);
  });
}
