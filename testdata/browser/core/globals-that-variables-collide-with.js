// Some names already belong to the window, so this.name is '' and var name holds only strings.
function show() {
  console.log(JSON.stringify(this.name), this.length, this.missing, this === window);
}
show();
var name = 42;
var length = 10;
var status = null;
var top = 'mine';
let notOnWindow = 1;
const open = 2;
show();
console.log(typeof name, typeof status, top === window, window.notOnWindow, self === globalThis);
console.log('onclick' in window, 'WebSocket' in window, 'setImmediate' in window, window.onload);
function Node(value) {
  this.value = value;
}
Range = 'replaced';
console.log(new Node(1).value, Range, String(window), window instanceof Window, window instanceof EventTarget);
