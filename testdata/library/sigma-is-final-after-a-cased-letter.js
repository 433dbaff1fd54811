// A capital sigma becomes a final one if a cased letter comes before it and none after it, whatever counts as a word.
for (const text of ['ΟΔΟΣ', 'Σ', 'ΟΔΟΣ-ΟΔΟΣ', 'Α-Σ', 'Α1Σ', 'ΑΣ1Α', "Α'Σ", 'ΑΣ.Α', 'ΑΣ_Α', 'ΑΣΣ', '𐐀Σ', 'ΑΣ𐐀', '\u02b0Σ']) {
  console.log(text.toLowerCase(), text.toLocaleLowerCase('el'));
}
