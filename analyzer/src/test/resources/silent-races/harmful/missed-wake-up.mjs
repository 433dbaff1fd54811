const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

let wake = () => {};
let ready = false;
pause(10).then(() => { ready = true; wake(); });
if (!ready) {
  await pause(10);
  await new Promise((resolve) => { wake = resolve; }); // hangs
}
