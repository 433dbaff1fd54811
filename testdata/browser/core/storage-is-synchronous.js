// Storage holds strings, answers at once, and fires no event in the page that changes it.
localStorage.clear();
addEventListener('storage', () => console.log('never'));
localStorage.setItem('count', 1);
localStorage.user = { name: 'Ada' };
console.log(localStorage.getItem('count') + 1, localStorage.getItem('user'), localStorage.length);
delete localStorage.user;
console.log(localStorage.getItem('user'), localStorage.user, sessionStorage.getItem('count'));
