// An abort destroys every stream of a pipeline.
const { Readable, Writable } = require('stream'), { pipeline } = require('stream/promises');
const ac = new AbortController();
const source = new Readable({ read() {} }).on('close', () => console.log('source close'));
const sink = new Writable({ write(c, _, done) { console.log(String(c)); done(); }, destroy(e, done) { console.log('destroy', e.name); done(e); } });
pipeline(source, sink, { signal: ac.signal }).catch((e) => console.log(e.code));
source.push('a'); setTimeout(() => ac.abort(), 40);
