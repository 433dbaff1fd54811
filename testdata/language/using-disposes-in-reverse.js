// Resources are disposed of last first, and await using pauses at the end of the block.
const resource = name => ({ [Symbol.dispose]() { console.log('dispose', name); } });
(async () => {
  {
    using a = resource('a');
    await using b = resource('b');
    using c = resource('c');
    console.log('body');
  }
  console.log('after block');
})();
console.log('script');
