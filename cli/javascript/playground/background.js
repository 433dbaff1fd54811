// Runs the analyzer in a worker, so that no program can freeze the page.
'use strict';

/** How long an outdated request may keep the worker, in ms. A new worker is slow at first, so it gets longer. */
const PATIENCE = { warm: 250, cold: 1500 };

/** The worker's own script. It is passed as text, because a page from a local file can start no other worker. */
function serveRequests(load) {
  const api = {};
  load(api);
  onmessage = ({ data }) => postMessage(api.answer(data));
}

/** Takes one request at a time, and only the newest matters. */
class BackgroundAnalyzer {
  constructor() {
    const script = new Blob([`(${serveRequests})(${predictOrderAnalyzer});`], { type: 'text/javascript' });
    this.address = URL.createObjectURL(script);
    this.worker = null;
    this.running = null;
    this.waiting = null;
    this.timer = 0;
    this.analyses = 0;
  }

  /** Resolves to the answer, or to null as soon as the request is cancelled or another is made. */
  ask(request) {
    this.cancel();
    return new Promise(resolve => {
      this.waiting = { request, resolve };
      this.advance();
    });
  }

  cancel() {
    this.waiting?.resolve(null);
    this.waiting = null;
    if (this.running) {
      this.running.resolve(null);
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.abandon(), this.running.deadline - performance.now());
    }
  }

  advance() {
    if (this.running || !this.waiting) return;
    this.worker ??= this.startWorker();
    const patience = this.analyses > 0 ? PATIENCE.warm : PATIENCE.cold;
    this.running = { ...this.waiting, deadline: performance.now() + patience };
    this.waiting = null;
    this.worker.postMessage(JSON.stringify(this.running.request));
  }

  startWorker() {
    const worker = new Worker(this.address);
    this.analyses = 0;
    worker.onmessage = ({ data }) => {
      const answer = JSON.parse(data);
      // After a bug or a lack of memory, the analyzer's state cannot be trusted.
      if (answer.error) return this.abandon(answer);
      if ('source' in this.running.request) this.analyses++;
      this.finish(answer);
    };
    worker.onerror = ({ message }) => this.abandon({ error: { crash: String(message) } });
    return worker;
  }

  abandon(answer = null) {
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = null;
    this.finish(answer);
  }

  finish(answer) {
    clearTimeout(this.timer);
    this.running?.resolve(answer);
    this.running = null;
    this.advance();
  }
}

const analyzer = new BackgroundAnalyzer();
// Asked for here, so that the worker starts while the page's other scripts load.
const setup = analyzer.ask({ method: 'playground.setup' });
