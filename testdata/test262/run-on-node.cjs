// Runs one test262 case, whose text is on standard input, on the Node that runs this. Exits with 0 if it passes.
const fs = require('fs');
const path = require('path');
const vm = require('vm');

const [file, flags, errorPhase, errorType, ...harness] = process.argv.slice(2);
const test = {
  file,
  errorPhase,
  errorType,
  harness,
  text: fs.readFileSync(0, 'utf8'),
  module: flags.includes('module'),
  async: flags.includes('async'),
};
const printed = [];
const modules = new Map();

function createRealm() {
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  context.print = line => printed.push(line);
  context.$262 = {
    global: context,
    createRealm,
    evalScript: text => vm.runInContext(text, context),
    detachArrayBuffer: buffer => void buffer.transfer(),
    gc,
  };
  return context.$262;
}

const context = createRealm().global;

function moduleAt(file, type) {
  if (!modules.has(file)) {
    const text = fs.readFileSync(file, 'utf8');
    const source = type === 'json' ? `export default JSON.parse(${JSON.stringify(text)})` : text;
    modules.set(file, new vm.SourceTextModule(source, { context, identifier: file, importModuleDynamically }));
  }
  return modules.get(file);
}

function load(specifier, referrer, attributes) {
  return moduleAt(path.resolve(path.dirname(referrer.identifier ?? test.file), specifier), attributes.type);
}

function link(module) {
  return module.link((specifier, referrer, { attributes }) => load(specifier, referrer, attributes));
}

async function importModuleDynamically(specifier, referrer, attributes) {
  const module = load(specifier, referrer, attributes);
  if (module.status === 'unlinked') await link(module);
  await module.evaluate();
  return module;
}

async function passes() {
  for (const file of test.harness) vm.runInContext(fs.readFileSync(file, 'utf8'), context);
  let phase = 'parse';
  try {
    if (test.module) {
      const module = moduleAt(test.file);
      phase = 'resolution';
      await link(module);
      phase = 'runtime';
      await module.evaluate();
    } else {
      const script = new vm.Script(test.text, { importModuleDynamically });
      phase = 'runtime';
      script.runInContext(context, { timeout: 20000 });
    }
  } catch (error) {
    return phase === test.errorPhase && error?.constructor.name === test.errorType;
  }
  await new Promise(resolve => process.once('beforeExit', resolve));
  return !test.errorType && (!test.async || printed.join() === 'Test262:AsyncTestComplete');
}

process.exitCode = 1;
process.on('unhandledRejection', () => {});
passes().then(passed => process.exit(passed ? 0 : 1));
