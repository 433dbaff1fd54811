// The DOM refuses what would not be a tree, and a lookup for an element that the script removed finds nothing.
const outer = document.createElement('div');
const inner = outer.appendChild(document.createElement('p'));
for (const attempt of [
  () => inner.appendChild(outer),
  () => inner.removeChild(outer),
  () => outer.appendChild('text'),
  () => outer.classList.add('two words'),
  () => new MutationObserver(() => {}).observe(outer, {}),
  () => new HTMLElement(),
]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name);
  }
}
outer.id = 'mine';
document.body.append(outer);
console.log(document.getElementById('mine') === outer, inner instanceof HTMLParagraphElement, String(outer));
outer.remove();
console.log(document.getElementById('mine'));
