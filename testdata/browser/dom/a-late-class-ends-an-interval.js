// @record-wait 3000
const box = document.body.appendChild(document.createElement('div'));
let n = 0;
const id = setInterval(() => {
  box.className = 'step' + n++;
  if (box.matches('.step200')) {
    clearInterval(id);
    console.log('found');
  }
}, 5);
