package predictorder.grammar.syntax;

import org.jspecify.annotations.Nullable;

/** A part of an object literal or a class body. A key written as a plain name is a string literal. */
public record PropertyDefinition(
        Kind kind, @Nullable Expression key, @Nullable Expression value, boolean isStatic, int start, int end)
        implements Syntax {
    public enum Kind {
        VALUE,
        METHOD,
        GETTER,
        SETTER,
        /** {@code ...value}, which has no key. */
        SPREAD,
        /** {@code __proto__: value}, which has no key. */
        PROTOTYPE,
        /** Its value, if any, is an initializer function. */
        FIELD,
        /** It has no key, and its value is an initializer function. */
        STATIC_BLOCK
    }
}
