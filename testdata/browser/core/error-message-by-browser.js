// Chrome puts "Uncaught" before the message that onerror receives, and Firefox does not.
onerror = (message) => {
  console.log(message);
  return true;
};
setTimeout(() => {
  throw 'a string';
}, 0);
throw new RangeError('too far');
