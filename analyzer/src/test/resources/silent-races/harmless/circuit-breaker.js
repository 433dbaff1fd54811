const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

let failures = 0;
async function call(succeeds) {
  if (failures >= 3) return;
  await pause(10);
  if (succeeds) failures = 0;
  else failures++;
}
call(false); call(true);
