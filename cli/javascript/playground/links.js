// Links that carry a program in their fragment. docs/playground.md has the format, which later releases must read.
'use strict';

const LINK_VERSION = 1;
const MOST_LINK_KILOBYTES = 100;
const MOST_LINK_BYTES = MOST_LINK_KILOBYTES * 1000;
const VIEWS = ['order', 'steps', 'guess'];

/** A link that is not opened. The message is the key of the reason. */
class BadLink extends Error {}

/** The fragment for a program, without its "#"; null if the program is too long. */
async function fragmentOf({ source, kind, runtime, view }) {
  const text = new Blob([source]);
  if (text.size > MOST_LINK_BYTES) return null;
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const code = btoa(Array.from(new Uint8Array(packed), byte => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const fields = { v: String(LINK_VERSION), kind, ...(runtime && { runtime }), view, code };
  return new URLSearchParams(fields).toString();
}

/** Feeds the bytes in small pieces, so that a short link cannot swell into gigabytes before its size is seen. */
async function unpacked(code) {
  const packed = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), char => char.charCodeAt(0));
  let fed = 0;
  const pieces = new ReadableStream({
    pull: stream => (fed < packed.length ? stream.enqueue(packed.slice(fed, fed += 1024)) : stream.close()),
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > MOST_LINK_BYTES) throw new BadLink('playground.link-oversized');
    text += decoder.decode(piece.value, { stream: true });
  }
  return text + decoder.decode();
}

/** The program in a fragment. Each field but the source must be one of the known values. */
async function programIn(fragment, kinds, runtimes) {
  if (fragment.length > 2 * MOST_LINK_BYTES) throw new BadLink('playground.link-oversized');
  const fields = new URLSearchParams(fragment);
  const version = Number(fields.get('v'));
  if (version > LINK_VERSION) throw new BadLink('playground.link-later');
  if (version !== LINK_VERSION || !fields.get('code')) throw new BadLink('playground.link-damaged');
  const source = await unpacked(fields.get('code')).catch(error => {
    throw error instanceof BadLink ? error : new BadLink('playground.link-damaged');
  });
  const oneOf = (name, known) => {
    const value = fields.get(name) ?? known[0];
    if (!known.includes(value)) throw new BadLink('playground.link-later');
    return value;
  };
  return {
    source, kind: oneOf('kind', kinds), runtime: oneOf('runtime', ['', ...runtimes]), view: oneOf('view', VIEWS),
  };
}
