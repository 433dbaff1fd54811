package com.oracle.truffle.api.strings;

/** Named by a signature that the parser calls. */
public abstract class AbstractTruffleString {}
