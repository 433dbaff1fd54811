// Each of these patterns would match differently if it were given to the JDK as it is.
const cases = [
  [/(?:(a)|b)*/, 'ab'],
  [/(a)?\1b/, 'b'],
  [/(\w)\1+/, 'abbbc'],
  [/(a*)*/, 'aab'],
  [/(?:|a)*/, 'aa'],
  [/(?=(a))b|a/, 'a'],
  [/(?!(a)b)a/, 'abac'],
  [/a$/, 'a\n'],
  [/^b/m, 'a\u2028b'],
  [/\bé/, 'aé'],
  [/\s/, '\ufeff'],
  [/[^]]/, 'a]'],
  [/a{,2}/, 'a{,2}'],
  [/[[a&&b]+/, '&[a'],
  [/./, '😀'],
  [/./u, '😀'],
  [/[\ud800-\udbff][\udc00-\udfff]/, 'a😀'],
  [/(?<=\$\d+\.)\d+/, '$10.53'],
  [/\p{Lu}\p{Script=Han}/u, 'aB汉'],
];
for (const [pattern, text] of cases) console.log(String(pattern), JSON.stringify(pattern.exec(text)));
console.log('2020-05'.replace(/(?<year>\d+)-(\d+)/, "$2/$<year> [$&] $3 $$"), RegExp.$1);
console.log('a1b22'.split(/(\d)+/).join(), [...'a1b2'.matchAll(/\d/g)].map(match => match.index).join());
console.log('1234567'.replace(/\B(?=(\d{3})+$)/g, ','));
