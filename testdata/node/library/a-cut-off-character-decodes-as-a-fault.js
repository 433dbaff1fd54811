// Bytes that end inside a character, or spell a surrogate, read as U+FFFD in every decoder.
for (const escaped of ['%C3', 'a%E2%82', '%F0%9F%98', '%C3x', '%ED%A0%80', '%C0%80', '%EF%BB%BFa']) {
  const bytes = Buffer.from(unescape(escaped), 'latin1');
  const texts = [bytes.toString(), new TextDecoder().decode(bytes), new URLSearchParams('a=' + escaped).get('a')];
  console.log(texts.map(escape).join(' '));
}
