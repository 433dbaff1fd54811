// V8 has worded these messages in three ways over the years.
const texts = ['', '{a:1}', '{"a":1,}', '[1 2]', 'undefined', 'not json', '"open', '01', '{}x', '{\n"a":\n-\n}'];
texts.push('<!DOCTYPE html><html></html>', '{"name":"x","age":undefined,"more":"and more"}');
const circle = { list: [{ inner: {} }] };
circle.list[0].inner.back = circle;
for (const attempt of [...texts.map(text => () => JSON.parse(text)), () => JSON.stringify(circle)]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
