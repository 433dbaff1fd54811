JSON.parse('[1.0, 1, 1e0, {"a": 2, "a": 2.0, "b": "\\u0061"}, true, 3]', function (key, value, { source }) {
  if (key === '0') this[5] = true;
  console.log(key, source);
  return value;
});
