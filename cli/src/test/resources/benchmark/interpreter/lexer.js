// A tokenizer and an evaluator: switch, character tests and small objects.
function tokenize(text) {
  const tokens = [];
  for (let at = 0; at < text.length; ) {
    const c = text[at];
    switch (c) {
      case ' ': at++; break;
      case '+': case '-': case '*': case '(': case ')': tokens.push({ type: c }); at++; break;
      default: {
        let end = at;
        while (end < text.length && text[end] >= '0' && text[end] <= '9') end++;
        tokens.push({ type: 'number', value: Number(text.slice(at, end)) });
        at = end;
      }
    }
  }
  return tokens;
}
function evaluate(tokens) {
  let next = 0;
  const atom = () => {
    const token = tokens[next++];
    if (token.type === 'number') return token.value;
    const value = sum();
    next++;
    return value;
  };
  const product = () => {
    let value = atom();
    while (tokens[next]?.type === '*') { next++; value = (value * atom()) % 10007; }
    return value;
  };
  const sum = () => {
    let value = product();
    while (next < tokens.length && '+-'.includes(tokens[next].type)) {
      value += tokens[next++].type === '+' ? product() : -product();
    }
    return value;
  };
  return sum();
}
let checksum = 0;
for (let round = 0; round < 40000; round++) {
  const text = `(${round} + 17) * ${round % 89} - (4 * (${checksum % 1000} + 365) + 12) * 3`;
  checksum = Math.abs(checksum * 31 + evaluate(tokenize(text))) % 1000003;
}
console.log(checksum);
