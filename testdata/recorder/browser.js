// Runs a page or a script in headless Chromium or Firefox.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { dirname, extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LONGEST_RUN_MS, MOST_LINES, cutShort, executables } from './runs.js';

const LOOPBACK = '127.0.0.1';
const DEFAULT_SILENCE_MS = 150;
const CONTENT_TYPES = { '.js': 'text/javascript', '.mjs': 'text/javascript', '.html': 'text/html' };

// Neither browser may look up a host name, so a page that names a server reaches none.
const BROWSERS = {
  chrome: {
    names: ['chromium', 'chromium-browser', 'google-chrome'],
    args: [
      '--disable-gpu',
      `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${LOOPBACK}`,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), // Chromium has no sandbox for root
    ],
  },
  firefox: { names: ['firefox-esr', 'firefox'], extraPrefsFirefox: { 'network.dns.disabled': true } },
};

export async function openBrowser(runtime) {
  const { names, ...settings } = BROWSERS[runtime];
  const [executablePath] = executables(...names);
  if (!executablePath) throw new Error(`found none of ${names.join(', ')} in JS_RUNTIMES or PATH`);
  const { launch } = await import('puppeteer-core').catch(() => {
    throw new Error('browsers need puppeteer-core: run "npm install" in testdata/recorder');
  });
  const browser = await launch({ browser: runtime, executablePath, ...settings });
  return { run: (program) => run(browser, program), close: () => browser.close() };
}

async function run(browser, program) {
  const source = await readFile(program, 'utf8');
  const server = await startServer(program, source);
  const tab = await browser.newPage();
  try {
    await tab.evaluateOnNewDocument(keepConsoleOutput);
    await tab.goto(`http://${LOOPBACK}:${server.address().port}/`);
    const silence = Number(source.match(/@record-wait (\d+)/)?.[1] ?? DEFAULT_SILENCE_MS);
    const end = Date.now() + LONGEST_RUN_MS;
    let output = await outputOnceSilent(tab, silence, end);
    for (const click of source.matchAll(/@user click (?<selector>.+?)(?=\s*(-->|\*\/|$))/gm)) {
      await tab.click(click.groups.selector);
      output = await outputOnceSilent(tab, silence, end);
    }
    return output;
  } finally {
    await tab.close();
    server.close().closeAllConnections();
  }
}

/** Runs in the page. Keeping the text there, and not sending it to the debugger, leaves the page's timing alone. */
function keepConsoleOutput() {
  const lines = [];
  globalThis[Symbol.for('recorded lines')] = lines;
  console.log = console.info = console.debug = (...values) => {
    lines.push(...values.map(String).join(' ').split('\n'));
  };
}

async function outputOnceSilent(tab, silence, end) {
  const read = () => tab.evaluate(() => globalThis[Symbol.for('recorded lines')]);
  let lines = await read();
  while (lines.length <= MOST_LINES && Date.now() < end) {
    const before = lines.length;
    await sleep(silence);
    lines = await read();
    if (lines.length === before) return { lines };
  }
  return cutShort(lines);
}

/** Serves the program at the root, a script as the only content of a page, and the files of its folder. */
async function startServer(program, source) {
  const tag = program.endsWith('.mjs') ? '<script type="module">' : '<script>';
  const page = program.endsWith('.html') ? source : `<!doctype html><body>${tag}${source}</script>`;
  const server = createServer(async (request, response) => {
    // Parsing the URL resolves each "..", so the path stays inside the folder.
    const path = new URL(request.url, `http://${LOOPBACK}`).pathname;
    const body = path === '/' ? page : await readFile(join(dirname(program), path)).catch(() => undefined);
    const type = CONTENT_TYPES[path === '/' ? '.html' : extname(path)] ?? 'text/plain';
    response.writeHead(body === undefined ? 404 : 200, { 'content-type': `${type}; charset=utf-8` }).end(body);
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  return server;
}
