// A frame's timestamp is above 0 and above that of the frame before.
const frame = () => new Promise(requestAnimationFrame);
(async () => {
  let last = 0;
  for (let i = 0; i < 3; i++) { const t = await frame(); console.log('frame', i, t > last); last = t; }
  console.log('done');
})();
requestAnimationFrame(() => console.log('same frame as 0'));
