package predictorder.grammar.skim;

import org.jspecify.annotations.Nullable;

/** What the function around the current token allows. */
final class Enclosure {
    /** Whose {@code this} the code has. */
    enum Owner {
        /** The top level, or the initializer of a class. */
        NONE,
        FUNCTION,
        METHOD
    }

    final boolean mayAwait;
    final boolean mayYield;
    final Owner owner;
    int loops;
    int switches;

    /** The innermost. */
    @Nullable
    Label label;

    record Label(Word name, boolean isOfLoop, @Nullable Label outer) {}

    Enclosure(boolean mayAwait, boolean mayYield, Owner owner) {
        this.mayAwait = mayAwait;
        this.mayYield = mayYield;
        this.owner = owner;
    }

    @Nullable
    Label labelOf(Word name) {
        Label found = label;
        while (found != null && found.name != name) {
            found = found.outer;
        }
        return found;
    }
}
