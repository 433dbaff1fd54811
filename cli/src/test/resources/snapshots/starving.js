setTimeout(() => console.log('timer'), 0);
function spin() {
  console.log('again');
  process.nextTick(spin);
}
console.log('start');
spin();
