exports.only = 1;
