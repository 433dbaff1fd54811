const el = document.createElement('div');
document.body.append(el);
new MutationObserver((r) => console.log('mutations', r.length, el.style.cssText)).observe(el, {
  attributeFilter: ['style'],
});
const frame = () => new Promise(requestAnimationFrame);
(async () => {
  for (let i = 1; i < 3; i++) {
    await frame();
    el.style.width = i + 'px';
    el.style.setProperty('--n', i);
    el.classList.toggle('on');
    console.log('frame', i);
  }
})();
