/**
 * Takes the place of Truffle, of which the GraalJS parser needs only a string class. The real one costs 15 ms at each
 * start, and cannot be compiled to JavaScript.
 */
@NullMarked
package com.oracle.truffle.api.strings;

import org.jspecify.annotations.NullMarked;
