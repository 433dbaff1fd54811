// Prints the members that this Node really has, in the notation of the lists in node-api: one line for each module,
// then one for each class, whose name is in brackets.
'use strict';
process.noDeprecation = true;
const modules = `assert async_hooks buffer child_process crypto diagnostics_channel dns events fs fs/promises http https
  module net os path perf_hooks process querystring readline stream string_decoder timers timers/promises tty
  url util util/types worker_threads zlib`.split(/\s+/);
const { EventEmitter } = require('events');
const [crypto, fs, http, net, readline, stream, zlib] =
  ['crypto', 'fs', 'http', 'net', 'readline', 'stream', 'zlib'].map(require);
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const fieldsByClass = new Map();

function word(owner, name) {
  const { value } = Object.getOwnPropertyDescriptor(owner, name);
  return name + (typeof value === 'function' ? '()' : '');
}

/** The fields of the samples, and the members of their prototypes below that of the parent class. */
function list(label, parent, ...samples) {
  const inherited = fieldsByClass.get(parent) || Object.keys(EventEmitter.prototype);
  fieldsByClass.set(samples[0].constructor, Object.getOwnPropertyNames(samples[0]).concat(inherited));
  const words = new Set();
  for (const sample of samples) {
    for (const name of Object.getOwnPropertyNames(sample)) {
      if (!inherited.includes(name)) words.add('.' + name);
    }
    for (let link = Object.getPrototypeOf(sample); link !== parent.prototype; link = Object.getPrototypeOf(link)) {
      for (const name of Object.getOwnPropertyNames(link)) if (name !== 'constructor') words.add(word(link, name));
    }
  }
  console.log(`[${label}]`, ...words);
}

function listModule(name) {
  let exported;
  try {
    exported = require(name);
  } catch (tooNew) {
    return;
  }
  const keys = Object.keys(exported)
    .filter((key) => key !== 'noDeprecation' && !(key in EventEmitter.prototype) && exported[key] !== undefined);
  console.log(name, ...keys.map((key) => word(exported, key)));
}

function listCore() {
  const timeout = setTimeout(() => {});
  const immediate = setImmediate(() => {});
  list('Timeout', Object, timeout);
  list('Immediate', Object, immediate);
  list('process.versions', Object, process.versions);
  list('process.release', Object, process.release);
  list('module', Object, module);
  list('AsyncResource', Object, new AsyncResource('sample'));
  if (AsyncLocalStorage) list('AsyncLocalStorage', Object, new AsyncLocalStorage());
  if (require('module').builtinModules.includes('diagnostics_channel')) {
    const { channel, tracingChannel } = require('diagnostics_channel');
    list('Channel', Object, channel('sample'));
    if (tracingChannel) list('TracingChannel', Object, tracingChannel('sample'));
  }
  list('StringDecoder', Object, new (require('string_decoder').StringDecoder)());
  list('ChildProcess', EventEmitter, require('child_process').spawn(process.execPath, ['-v']));
  list('Interface', EventEmitter, readline.createInterface({ input: new stream.PassThrough() }));
}

function listStreams() {
  const [readable, writable] = [new stream.Readable(), new stream.Writable()];
  list('Stream', EventEmitter, new stream.Stream());
  list('Readable', stream.Stream, readable);
  list('Writable', stream.Stream, writable);
  list('ReadableState', Object, readable._readableState);
  list('WritableState', Object, writable._writableState);
  list('Duplex', stream.Readable, new stream.Duplex());
  list('Transform', stream.Duplex, new stream.Transform());
  list('Hash', stream.Transform, crypto.createHash('sha256'));
  list('Hmac', stream.Transform, crypto.createHmac('sha256', 'key'));
  list('Zlib', stream.Transform, zlib.createGzip());
}

async function listFiles() {
  list('Stats', Object, fs.statSync(__filename));
  list('Dirent', Object, fs.readdirSync(__dirname, { withFileTypes: true })[0]);
  list('ReadStream', stream.Readable, fs.createReadStream(__filename));
  list('WriteStream', stream.Writable, fs.createWriteStream(null, { fd: 2, autoClose: false }));
  const handle = await fs.promises.open(__filename, 'r');
  list('FileHandle', Object, handle);
  await handle.close();
}

function listWeb() {
  const given = { Event: ['a'], CustomEvent: ['a'], MessageEvent: ['a'], BroadcastChannel: ['a'], EventTarget: [] };
  const parents = { CustomEvent: 'Event', MessageEvent: 'Event', BroadcastChannel: 'EventTarget' };
  for (const name of Object.keys(given).filter((each) => each in global)) {
    const sample = new global[name](...given[name]);
    list(name, global[parents[name] || 'Object'], sample);
    if (sample.close) sample.close();
  }
  if (global.AbortController) list('AbortSignal', EventTarget, new AbortController().signal);
  if (global.MessageChannel) {
    const inherited = Object.getPrototypeOf(MessagePort.prototype);
    list('NodeEventTarget', EventTarget, Object.create(inherited));
    list('MessagePort', inherited.constructor, new MessageChannel().port1);
  }
}

/** The objects of one exchange with a server of this script's own. */
function listNetwork() {
  let client;
  const server = http.createServer((request, response) => {
    response.end();
    client.on('response', (reply) => {
      list('Socket', stream.Duplex, new net.Socket(), reply.socket);
      list('Server', EventEmitter, net.createServer());
      list('http.Server', net.Server, server);
      list('Agent', EventEmitter, new http.Agent());
      list('IncomingMessage', stream.Readable, request, reply);
      list('OutgoingMessage', stream.Stream, new http.OutgoingMessage());
      list('ServerResponse', http.OutgoingMessage, response);
      list('ClientRequest', http.OutgoingMessage, client);
      reply.resume();
      server.close();
    });
  });
  server.listen(0, '127.0.0.1', () => {
    client = http.get({ host: '127.0.0.1', port: server.address().port, agent: false });
  });
}

list('stdout', EventEmitter, process.stdout);
modules.forEach(listModule);
listCore();
listStreams();
listWeb();
listFiles().then(listNetwork);
