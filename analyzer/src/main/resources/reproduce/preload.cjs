// Written by predict-order. `node --require ./this-file.cjs PROGRAM` makes the program take one of its orders.
//
// Timers and I/O are Node's own. A callback that comes before its turn in the plan at the end of this file is held back,
// Math.random gives the plan's numbers, and time is spent where the plan has the machine be slow. If the program leaves
// the plan, everything is let go.
'use strict';

const { AsyncResource } = require('async_hooks');
const fs = require('fs');
const path = require('path');
const timers = require('timers');

/**
 * @typedef {object} Call A call that the program will make.
 * @property {'timer' | 'immediate' | 'io' | 'random' | 'clock'} api
 * @property {string} file The name of the calling file, without its folder.
 * @property {number[]} lines The first and last line of the call.
 * @property {number} [value] What Math.random gives.
 * @property {[number, number][]} [gaps] For a reading of the clock: an earlier one, and the least milliseconds since.
 *
 * @typedef {'call' | 'open' | 'act' | 'run'} Stage The program makes the call; a file operation opens its file, or takes
 * effect; the program gets the callback or result.
 *
 * @typedef {object} Plan
 * @property {boolean} endsProgram Whether nothing runs after the last step.
 * @property {Call[]} calls
 * @property {[Stage, number][]} steps Each with the index of its call.
 *
 * @typedef {Call & { made: boolean, isCleared: boolean, stages: Set<Stage>, held: Map<Stage, () => unknown> }} Errand
 * @typedef {(...args: any[]) => any} AnyFunction
 */

// A test may replace these with fakes.
const { setTimeout, setImmediate, clearTimeout } = timers;
const { open, close } = fs;
const nanoseconds = process.hrtime.bigint;
const openHandle = fs.promises.open;

/** How long to wait for a call that the program should have made, in milliseconds. */
const PATIENCE = 5000;

/** The flag with which each function for a whole file opens it, and where its options are. */
const WHOLE_FILE = new Map([
  ['readFile', { flag: 'r', options: 1 }],
  ['writeFile', { flag: 'w', options: 2 }],
  ['appendFile', { flag: 'a', options: 2 }],
]);

/** Lets held work go in the order of the plan, each piece in a task of its own. */
class Gate {
  /** @param {Plan} plan */
  constructor(plan) {
    /** @type {Errand[]} */
    this.errands = plan.calls.map((call) => ({ ...call, made: false, isCleared: false, stages: new Set(), held: new Map() }));
    this.steps = plan.steps.map(([stage, index]) => ({ stage, errand: this.errands[index] }));
    this.steps.forEach(({ stage, errand }) => errand.stages.add(stage));
    this.endsProgram = plan.endsProgram;
    this.position = 0;
    this.firstUnmade = 0;
    this.isOpen = false;
    this.isBusy = false;
    /** @type {NodeJS.Timeout | undefined} */
    this.watchdog = undefined;
  }

  /**
   * The planned call that the program is making, if it is one.
   * @param {Call['api']} api
   */
  claim(api) {
    const caller = this.isOpen || this.firstUnmade === this.errands.length ? undefined : findCaller();
    for (let i = this.firstUnmade; caller && i < this.errands.length; i++) {
      const errand = this.errands[i];
      const [first, last] = errand.lines;
      if (!errand.made && errand.api === api && errand.file === caller.file && first <= caller.line && caller.line <= last) {
        errand.made = true;
        while (this.firstUnmade < this.errands.length && this.errands[this.firstUnmade].made) this.firstUnmade++;
        this.wake();
        return errand;
      }
    }
    return undefined;
  }

  /**
   * Keeps work until its step. Rounds of an interval that pass meanwhile count as one, as on a busy machine.
   * @param {Errand} errand
   * @param {Stage} stage
   * @param {() => unknown} work
   */
  hold(errand, stage, work) {
    if (this.isOpen && !errand.held.has(stage)) {
      work();
    } else {
      const context = new AsyncResource('HeldCallback');
      errand.held.set(stage, () => context.runInAsyncScope(work));
      this.wake();
    }
  }

  /**
   * Starts a file operation at its step. The plan goes on when that has ended.
   * @template T
   * @param {Errand} errand
   * @param {Stage} stage
   * @param {() => Promise<T>} start
   * @returns {Promise<T>}
   */
  atStep(errand, stage, start) {
    return new Promise((resolve) => {
      this.hold(errand, stage, () => {
        const operation = new Promise((adopt) => adopt(start()));
        resolve(operation);
        return operation;
      });
    });
  }

  wake() {
    if (!this.isBusy && !this.isOpen) {
      this.isBusy = true;
      setImmediate(() => this.advance());
    }
  }

  advance() {
    this.isBusy = false;
    const before = this.position;
    let step = this.steps[this.position];
    while (step && step.stage === 'call' && step.errand.made) step = this.steps[++this.position];
    const work = step && step.errand.held.get(step.stage);
    if (work || this.position > before) {
      clearTimeout(this.watchdog);
      this.watchdog = undefined;
    }
    if (!work) {
      this.wait(step);
      return;
    }
    step.errand.held.delete(step.stage);
    this.position++;
    if (step.stage === 'run') {
      this.wake();
      work();
    } else {
      const goOn = () => this.advanceLater();
      this.isBusy = true;
      Promise.resolve(work()).then(goOn, goOn);
    }
  }

  advanceLater() {
    this.isBusy = false;
    this.wake();
  }

  /** @param {{ stage: Stage, errand: Errand } | undefined} step The one that cannot be taken yet, if any is left. */
  wait(step) {
    if (!step && !this.endsProgram) {
      this.letGo();
    } else if (!step || step.stage === 'call') {
      this.watchdog = this.watchdog || setTimeout(() => this.letGo(), PATIENCE);
      if (!step || this.errands.every((errand) => errand.held.size === 0)) this.watchdog.unref();
      else this.watchdog.ref();
    } else if (step.errand.isCleared) {
      this.letGo();
    }
  }

  letGo() {
    this.isOpen = true;
    for (const { held } of this.errands) {
      for (const stage of held.keys()) {
        setImmediate(() => {
          const work = held.get(stage);
          held.delete(stage);
          if (work) work();
        });
      }
    }
  }
}

/** The file and line of the innermost call that is not Node's or this script's. */
function findCaller() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder = { stack: /** @type {NodeJS.CallSite[]} */ ([]) };
  Error.prepareStackTrace = (_, frames) => frames;
  Error.stackTraceLimit = 10;
  Error.captureStackTrace(holder);
  const frames = holder.stack;
  Error.prepareStackTrace = prepareStackTrace;
  Error.stackTraceLimit = stackTraceLimit;
  for (const frame of frames) {
    const name = frame.getFileName() || '';
    const file = name.startsWith('file:') ? require('url').fileURLToPath(name) : name;
    if (path.isAbsolute(file) && file !== __filename && !frame.isAsync()) {
      return { file: path.basename(file), line: frame.getLineNumber() || 0 };
    }
  }
  return undefined;
}

/** Whether a wrapped function is running. What it calls in turn is Node's own business. */
let isInside = false;

/**
 * Replaces a method by one that looks the same, and that hands the planned calls to `planned`.
 * @param {Gate} gate
 * @param {any} owner
 * @param {string} name
 * @param {Call['api']} api
 * @param {(errand: Errand, real: AnyFunction, args: any[]) => unknown} planned
 * @param {(args: any[]) => boolean} [applies]
 */
function intercept(gate, owner, name, api, planned, applies = () => true) {
  owner[name] = new Proxy(owner[name], {
    apply(target, self, args) {
      const errand = !isInside && applies(args) && gate.claim(api);
      if (!errand) return Reflect.apply(target, self, args);
      /** @type {AnyFunction} */
      const real = (...given) => {
        isInside = true;
        try {
          return Reflect.apply(target, self, given);
        } finally {
          isInside = false;
        }
      };
      return planned(errand, real, args);
    },
  });
}

/**
 * A promise that settles like the given one, at the errand's turn.
 * @param {Gate} gate
 * @param {Errand} errand
 * @param {Promise<unknown>} promise
 */
function settleInTurn(gate, errand, promise) {
  return new Promise((resolve, reject) => {
    promise.then(
      (value) => gate.hold(errand, 'run', () => resolve(value)),
      (error) => gate.hold(errand, 'run', () => reject(error)),
    );
  });
}

/** @param {Gate} gate */
function holdTimers(gate) {
  /** @type {WeakMap<object, Errand>} */
  const errands = new WeakMap();
  /** @type {(errand: Errand, real: AnyFunction, args: any[]) => unknown} */
  const set = (errand, real, [callback, ...rest]) => {
    /** @type {AnyFunction} */
    const arrive = (...args) => gate.hold(errand, 'run', () => Reflect.apply(callback, handle, args));
    const handle = real(arrive, ...rest);
    errands.set(handle, errand);
    return handle;
  };
  /**
   * Makes a function that clears or restarts a timer drop its held callback too.
   * @type {(owner: any, name: string | symbol, isMethod: boolean) => void}
   */
  const dropWith = (owner, name, isMethod) => {
    if (!owner[name]) return;
    owner[name] = new Proxy(owner[name], {
      apply(target, self, args) {
        const errand = errands.get(isMethod ? self : args[0]);
        if (errand) {
          errand.held.delete('run');
          errand.isCleared = name !== 'refresh';
          gate.wake();
        }
        return Reflect.apply(target, self, args);
      },
    });
  };
  const sample = setTimeout(() => {}, 1);
  clearTimeout(sample);
  for (const name of ['close', 'refresh', Symbol.dispose]) dropWith(Object.getPrototypeOf(sample), name, true);
  for (const kind of ['Timeout', 'Interval', 'Immediate']) {
    const api = kind === 'Immediate' ? 'immediate' : 'timer';
    intercept(gate, timers, `set${kind}`, api, set, (args) => typeof args[0] === 'function');
    dropWith(timers, `clear${kind}`, false);
    for (const name of [`set${kind}`, `clear${kind}`]) Reflect.set(globalThis, name, Reflect.get(timers, name));
  }
  if (require('module').builtinModules.includes('timers/promises')) {
    const promises = require('timers/promises');
    /** @type {(errand: Errand, real: AnyFunction, args: any[]) => unknown} */
    const wait = (errand, real, args) =>
      new Promise((resolve, reject) => {
        const signal = (args.slice(-1)[0] || {}).signal;
        // An abort is the program's own doing, and counts until the result has had its turn.
        const arrive = (/** @type {unknown} */ value) => {
          if (signal) signal.addEventListener('abort', () => real(...args).catch(reject), { once: true });
          gate.hold(errand, 'run', () => resolve(value));
        };
        real(...args).then(arrive, reject);
      });
    intercept(gate, promises, 'setTimeout', 'timer', wait);
    intercept(gate, promises, 'setImmediate', 'immediate', wait);
    if (promises.scheduler) {
      intercept(gate, Object.getPrototypeOf(promises.scheduler), 'wait', 'timer', wait);
      intercept(gate, Object.getPrototypeOf(promises.scheduler), 'yield', 'immediate', wait);
    }
  }
}

/**
 * Carries out an operation. One that races for a file waits for its step, as it would for a busy thread pool. A
 * function for a whole file opens it in a step of its own, since Node lets other operations come between.
 * @param {Gate} gate
 * @param {Errand} errand
 * @param {string} name
 * @param {any[]} args
 * @param {(args: any[]) => Promise<unknown>} start
 * @param {(file: any, flag: string, mode: any) => Promise<[unknown, () => Promise<unknown>]>} openFile
 */
async function operate(gate, errand, name, args, start, openFile) {
  const whole = WHOLE_FILE.get(name);
  if (!errand.stages.has('open') || !whole) {
    if (errand.stages.has('open')) gate.hold(errand, 'open', () => {});
    return errand.stages.has('act') ? gate.atStep(errand, 'act', () => start(args)) : start(args);
  }
  const { flag = whole.flag, mode } = args[whole.options] || {};
  const [file, closeFile] = await gate.atStep(errand, 'open', () => openFile(args[0], flag, mode));
  try {
    return await gate.atStep(errand, 'act', () => start([file, ...args.slice(1)]));
  } finally {
    await closeFile();
  }
}

/** @param {object} owner */
function functionsOf(owner) {
  return Object.entries(Object.getOwnPropertyDescriptors(owner))
    .filter(([name, { value, writable }]) => writable && typeof value === 'function' && /^[a-z]/.test(name))
    .map(([name]) => name)
    .filter((name) => !/Sync$|^create|^constructor$|watch/i.test(name));
}

/**
 * @param {Gate} gate
 * @param {object} owner A module whose functions take a callback last.
 */
function holdCallbacks(gate, owner) {
  /** @type {Parameters<typeof operate>[5]} */
  const openFile = (file, flag, mode) =>
    new Promise((resolve, reject) => {
      open(file, flag, mode, (error, fd) => {
        if (error) reject(error);
        else resolve([fd, () => new Promise((closed) => close(fd, closed))]);
      });
    });
  for (const name of functionsOf(owner)) {
    /** @type {(errand: Errand, real: AnyFunction, args: any[]) => void} */
    const call = (errand, real, args) => {
      const callback = args.pop();
      /** @type {(results: any) => void} */
      const deliver = (results) => gate.hold(errand, 'run', () => callback(...results));
      /** @type {(given: any[]) => Promise<unknown>} */
      const start = (given) => new Promise((resolve) => real(...given, (/** @type {any[]} */ ...all) => resolve(all)));
      operate(gate, errand, name, args, start, openFile).then(deliver, (error) => deliver([error]));
    };
    intercept(gate, owner, name, 'io', call, (args) => typeof args[args.length - 1] === 'function');
  }
}

/**
 * @param {Gate} gate
 * @param {object} owner `fs.promises`, a file handle or its prototype.
 */
function holdPromises(gate, owner) {
  /** @type {Parameters<typeof operate>[5]} */
  const openFile = (file, flag, mode) => openHandle(file, flag, mode).then((handle) => [handle, () => handle.close()]);
  for (const name of functionsOf(owner)) {
    intercept(gate, owner, name, 'io', (errand, real, args) => {
      const result = operate(gate, errand, name, args, (given) => real(...given), openFile);
      return settleInTurn(gate, errand, name === 'open' ? result.then((handle) => holdHandle(gate, handle)) : result);
    });
  }
}

/** @type {WeakSet<object>} */
const heldPrototypes = new WeakSet();

/**
 * @param {Gate} gate
 * @param {any} handle
 */
function holdHandle(gate, handle) {
  const prototype = Object.getPrototypeOf(handle);
  if (!heldPrototypes.has(prototype)) holdPromises(gate, prototype);
  heldPrototypes.add(prototype);
  holdPromises(gate, handle);
  return handle;
}

/** @param {Gate} gate */
function spendTime(gate) {
  /** @type {Map<Errand, bigint>} */
  const times = new Map();
  /** @type {(errand: Errand, real: AnyFunction, args: any[]) => any} */
  const read = (errand, real, args) => {
    for (const [earlier, milliseconds] of errand.gaps || []) {
      const end = (times.get(gate.errands[earlier]) || BigInt(0)) + BigInt(milliseconds * 1e6);
      while (nanoseconds() < end);
    }
    const time = real(...args);
    times.set(errand, nanoseconds());
    return time;
  };
  intercept(gate, Date, 'now', 'clock', read);
  intercept(gate, require('perf_hooks').performance, 'now', 'clock', read);
  intercept(gate, process.hrtime, 'bigint', 'clock', read);
  for (const name of ['hrtime', 'uptime']) intercept(gate, process, name, 'clock', read);
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    construct(target, args, newTarget) {
      const make = () => Reflect.construct(target, args, newTarget);
      const errand = args.length === 0 && gate.claim('clock');
      return errand ? read(errand, make, []) : make();
    },
  });
}

/** @param {Plan} plan */
// eslint-disable-next-line no-unused-vars -- predict-order appends the call.
function follow(plan) {
  const gate = new Gate(plan);
  const uses = (/** @type {Call['api']} */ api) => plan.calls.some((call) => call.api === api);
  if (uses('timer') || uses('immediate')) holdTimers(gate);
  if (uses('random')) intercept(gate, Math, 'random', 'random', (errand) => errand.value);
  if (uses('clock')) spendTime(gate);
  if (uses('io')) {
    for (const owner of [fs, require('crypto'), require('zlib')]) holdCallbacks(gate, owner);
    holdPromises(gate, fs.promises);
  }
  require('module').syncBuiltinESMExports();
}
