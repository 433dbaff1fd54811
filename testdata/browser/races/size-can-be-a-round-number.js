// A size or a position is unknown, but it may well be exactly 0.
const box = document.body.appendChild(document.createElement('div'));
console.log(box.offsetHeight === 0, box.getBoundingClientRect().height === 0, scrollY === 0);
