var LIMIT = 8;
