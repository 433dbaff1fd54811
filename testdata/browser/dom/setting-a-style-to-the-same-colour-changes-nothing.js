const box = document.createElement('div');
const observer = new MutationObserver(() => {});
observer.observe(box, { attributes: true });
box.style.color = '#ff0000';
box.style.color = '#ff0000';
box.style.width = '10px';
box.style.color = '';
console.log(observer.takeRecords().length, box.outerHTML);
