// Elements are calls of the factory that a pragma names. Space around a line break goes, and entities are decoded.
/** @jsx h @jsxFrag ui.Group */
const h = (tag: unknown, props: unknown, ...children: unknown[]) => [tag, props, ...children];
const ui = { Group: 'group', Box: 'box' };
const Item = 'item';
const same = <T,>(value: T) => value;
function nested() { return<b/> }
console.log(JSON.stringify(<>
  it's   two
  lines &amp; &#65;&#x42;&nbsp;&hearts;&unknown; {/* nothing */} // text
  <ui.Box<string> flag data-id="a\n&quot;" x:y='1' {...{ key: 1 }} inner=<i /> sum={same<number>(1) + 1} />
  <Item> {1} {...[2, 3]} </Item><my-tag></my-tag>{nested()}
</>));
