// A job queue with a concurrency limit reports progress through events, and retries a job that fails once.
const { EventEmitter, once } = require('events');

class JobQueue extends EventEmitter {
  constructor(limit) {
    super();
    this.limit = limit;
    this.waiting = [];
    this.running = 0;
  }

  add(name, work, retries = 1) {
    this.waiting.push({ name, work, retries });
    process.nextTick(() => this.pump());
  }

  pump() {
    while (this.running < this.limit && this.waiting.length > 0) {
      const job = this.waiting.shift();
      this.running++;
      this.emit('start', job.name);
      job.work().then(
        (result) => this.settle('done', job, result),
        (error) => (job.retries-- > 0 ? this.retry(job) : this.settle('failed', job, error.message)),
      );
    }
  }

  retry(job) {
    this.waiting.push(job);
    this.settle('retry', job, job.retries);
  }

  settle(event, job, detail) {
    this.running--;
    this.emit(event, job.name, detail);
    this.pump();
    if (this.running === 0) this.emit('idle');
  }
}

const turns = (count) => new Promise((resolve) => setImmediate(() => resolve(count > 1 ? turns(count - 1) : undefined)));
const queue = new JobQueue(2);
for (const event of ['start', 'done', 'retry', 'failed']) queue.on(event, (...details) => console.log(event, ...details));

let attempts = 0;
queue.add('resize', () => turns(3).then(() => '640x480'));
queue.add('upload', () => turns(1).then(() => (++attempts < 2 ? Promise.reject(new Error('503')) : 'stored')));
queue.add('notify', () => Promise.reject(new Error('no address')), 0);
once(queue, 'idle').then(() => console.log('all finished'));
console.log('queued', queue.waiting.length);
