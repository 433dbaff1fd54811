// A group can switch flags, and groups in different alternatives can share a name. Node 22 refuses both.
for (const [source, text] of [['(?i:a)b', 'AB Ab'], ['(?-i:a)(?s:.)', 'a\n'], ['(?:(?<n>a)|(?<n>b))\\k<n>', 'abb']]) {
  try {
    const match = new RegExp(source, 'd').exec(text);
    console.log(JSON.stringify([match, match.groups, match.indices]));
  } catch (error) {
    console.log(error.message);
  }
}
