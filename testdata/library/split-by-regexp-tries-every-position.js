const texts = ['', 'a', 'a,b,,c,', ',a', 'ab  cd e', 'a1b22c333', '😀a😀', 'x\ny\n'];
const patterns = [/,/, /,/y, /\s*/, /(?:)/, /(?:)/u, /(\d)+/g, /$/m, /^/m, /(?=b)/, /(?<=a)/, /\b/, /(a)|(b)/, /.*?/];
for (const pattern of patterns) {
  console.log(String(pattern), JSON.stringify(texts.map(text => [text.split(pattern), text.split(pattern, 2)])));
}
const tried = [];
const exec = RegExp.prototype.exec;
RegExp.prototype.exec = function (text) {
  tried.push(this.flags + this.lastIndex);
  return exec.call(this, text);
};
const parts = 'ab,c'.split(/,/);
RegExp.prototype.exec = exec;
console.log(parts.join('|'), tried.join(' '));
