package predictorder.grammar.skim;

/** What the function around the current token allows. */
final class Enclosure {
    final boolean mayAwait;
    final boolean mayYield;
    final boolean hasArguments;
    int loops;
    int switches;

    Enclosure(boolean mayAwait, boolean mayYield, boolean hasArguments) {
        this.mayAwait = mayAwait;
        this.mayYield = mayYield;
        this.hasArguments = hasArguments;
    }
}
