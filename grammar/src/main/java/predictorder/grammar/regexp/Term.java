package predictorder.grammar.regexp;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a pattern. The flags are already applied: under {@code i}, the letter k is the set of k and K. */
public sealed interface Term {
    int UNBOUNDED = Integer.MAX_VALUE;

    /** One character of the set. */
    record Characters(CodePointSet set) implements Term {}

    record Sequence(List<Term> terms) implements Term {}

    record Disjunction(List<Term> alternatives) implements Term {}

    record Capture(int number, Term body) implements Term {}

    /** The body holds the captures numbered {@code firstCapture} to {@code lastCapture}, which each round clears. */
    record Repetition(Term body, int min, int max, boolean greedy, int firstCapture, int lastCapture) implements Term {}

    record Lookaround(Term body, boolean behind, boolean negated) implements Term {}

    /** {@code ^}, or at the end {@code $}. */
    record Anchor(boolean atEnd, boolean multiline) implements Term {}

    record WordBoundary(CodePointSet word, boolean negated) implements Term {}

    /** Refers to all the groups of that name, or without a name to the group of that number. */
    record Backreference(int number, @Nullable String name, boolean ignoreCase) implements Term {}
}
