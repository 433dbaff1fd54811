package predictorder.grammar.typescript;

import java.util.List;

/**
 * A declaration that has been read.
 *
 * @param runs false if all of it is to be erased
 * @param names the variables that it adds to its scope; none for one that merges with an earlier one
 */
record Declared(Kind kind, boolean runs, List<String> names) {
    static final Declared TYPE = new Declared(Kind.TYPE, false, List.of());

    enum Kind {
        TYPE,
        VARIABLES,
        FUNCTION,
        CLASS,
        /** An enum or a namespace. */
        CONTAINER
    }
}
