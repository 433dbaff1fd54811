const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

const jobs = [];
let wake = null;
let done = 0;
async function work() {
  while (true) {
    if (jobs.length === 0) await new Promise((resolve) => { wake = resolve; });
    done += jobs.shift();
  }
}
async function submit(job) {
  await pause(10);
  jobs.push(job);
  wake?.();
  wake = null;
}
submit(1);
submit(2);
work();
