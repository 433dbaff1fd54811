export = { whole: true };
