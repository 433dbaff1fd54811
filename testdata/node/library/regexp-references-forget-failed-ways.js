// A backreference is empty if its group matched only on a way that failed.
console.log([.../(?:(a){2}b|\1c)/.exec('aac')], [.../b(aa)+x|\1a/.exec('baab')]);
