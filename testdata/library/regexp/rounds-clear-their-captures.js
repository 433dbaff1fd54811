// Each round of a repetition starts with its groups unset, and a reference to an unset group matches nothing.
const show = (match) => console.log(JSON.stringify(match));
show(/(z)((a+)?(b+)?(c))*/.exec('zaacbbbcac'));
show(/(?:(a)|b\1)+/.exec('ab'));
show(/(a*?)+/.exec('aa'));
show(/(a*)*/.exec('b'));
show(/(?:(?=(a))b|a)\1/.exec('aa'));
show(/(.*?)a(?!(a+)b\2c)\2(.*)/.exec('baaabaac'));
show(/(?<=\1(a))b/.exec('aab'));
show(/(?:a{0,2}?){2,3}b/.exec('aaaaab'));
