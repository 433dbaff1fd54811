// @record-wait 500
const jobs = [1, 2];
const id = requestIdleCallback(() => console.log('never'));
cancelIdleCallback(id);
requestIdleCallback(function run() {
  console.log(jobs.shift());
  if (jobs.length) requestIdleCallback(run, { timeout: 100 });
});
localStorage.setItem('k', 1);
console.log(localStorage.getItem('k'));
