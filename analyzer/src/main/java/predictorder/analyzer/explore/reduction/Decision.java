package predictorder.analyzer.explore.reduction;

/** One way in which a run could have gone otherwise. */
sealed interface Decision {
    /** The strand {@code then} does not run unless {@code first} has. */
    record Precedence(long first, long then) implements Decision {}

    /**
     * The answer to a question about a value.
     *
     * @param question identifies it by the strand that asks, its place and its words
     */
    record Answer(long question, int answer, int options) implements Decision {}
}
