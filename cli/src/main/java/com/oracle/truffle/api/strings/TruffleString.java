package com.oracle.truffle.api.strings;

import org.jspecify.annotations.Nullable;

/** The members that the parser calls, over a plain string. */
public final class TruffleString extends AbstractTruffleString {
    private final String text;

    private TruffleString(String text) {
        this.text = text;
    }

    /** The parser knows no other. */
    public enum Encoding {
        UTF_16;

        public TruffleString getEmpty() {
            return new TruffleString("");
        }
    }

    /** Tells whether a string is free of lone surrogates, as the name of an export must be. */
    public static final class IsValidNode {
        public static IsValidNode getUncached() {
            return new IsValidNode();
        }

        public boolean execute(AbstractTruffleString string, Encoding encoding) {
            return string.toString().codePoints().noneMatch(point -> Character.getType(point) == Character.SURROGATE);
        }
    }

    public static TruffleString fromJavaStringUncached(String text, Encoding encoding) {
        return new TruffleString(text);
    }

    public String toJavaStringUncached() {
        return text;
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    public int hashCodeUncached(Encoding encoding) {
        return hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TruffleString string && text.equals(string.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
