package predictorder.grammar.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is declared or assigned to. */
public sealed interface Pattern extends Syntax
        permits Expression.Identifier,
                Expression.Member,
                Expression.Index,
                Expression.Call,
                Expression.Hole,
                Pattern.ArrayPattern,
                Pattern.ObjectPattern,
                Pattern.Keyed,
                Pattern.Defaulted,
                Pattern.Rest {
    record ArrayPattern(List<Pattern> elements, int start, int end) implements Pattern {}

    record ObjectPattern(List<Keyed> properties, @Nullable Pattern rest, int start, int end) implements Pattern {}

    /** One property of an object pattern. */
    record Keyed(Expression key, Pattern target, int start, int end) implements Pattern {}

    record Defaulted(Pattern target, Expression fallback, int start, int end) implements Pattern {}

    /** The last of parameters or of an array pattern's elements. */
    record Rest(Pattern target, int start, int end) implements Pattern {}
}
