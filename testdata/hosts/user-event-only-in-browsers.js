// A user's click is a macrotask in a browser. Node has no page to click on.
// @user click #press
if (typeof document === 'undefined') {
  console.log('no document');
} else {
  const button = document.body.appendChild(document.createElement('button'));
  button.id = 'press';
  button.textContent = 'Press';
  button.onclick = () => {
    Promise.resolve().then(() => console.log('microtask of the click'));
    console.log('click');
  };
}
Promise.resolve().then(() => console.log('microtask of the script'));
