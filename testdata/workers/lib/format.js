function format(n) { return n + ' left'; }
