require('chatty').greet();
