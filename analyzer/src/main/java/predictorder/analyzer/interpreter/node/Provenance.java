package predictorder.analyzer.interpreter.node;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.LanguageChange;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Pattern;

/**
 * Where a value that is taken apart comes from, and so how V8 words the error if it cannot be. V8 names whatever it
 * finds at the error's position in the source, which follows no simple rule. Forms that are not recorded get an unknown
 * message.
 */
public record Provenance(Place place, @Nullable Expression written) implements Iteration.Refusal {
    public static final Provenance PARAMETER = new Provenance(Place.PARAMETER, null);
    public static final Provenance ITEM = new Provenance(Place.ITEM, null);
    public static final Provenance PROPERTY = new Provenance(Place.PROPERTY, null);
    public static final Provenance UNRECORDED = new Provenance(Place.UNRECORDED, null);

    private static final String CALLED = " is not a function or its return value";

    public enum Place {
        LOOP,
        ARRAY_LITERAL,
        /** The last argument of a call that has no other spread. */
        LAST_ARGUMENT,
        OTHER_ARGUMENT,
        DELEGATION,
        DECLARATION,
        ASSIGNMENT,
        PARAMETER,
        /** What an array pattern or a loop hands to a pattern, with no declaration between. */
        ITEM,
        /** What an object pattern hands to a pattern. */
        PROPERTY,
        UNRECORDED
    }

    /** A variable that V8 makes up, whose name shows in its errors. */
    public static Provenance hidden(Place place, String name) {
        return new Provenance(place, new Expression.Identifier(name, 0, 0));
    }

    /** For a pattern that has a default. V8 compiles a parameter's default to a conditional, and names that. */
    public Provenance orDefault(Expression fallback) {
        return place == Place.PARAMETER
                ? new Provenance(place, new Expression.Conditional(fallback, fallback, fallback, 0, 0))
                : UNRECORDED;
    }

    @Override
    public Thrown notIterable(Realm realm, Value value) {
        if (!realm.has(LanguageChange.UNPACKING_MESSAGES)) {
            return error(null);
        }
        String byValue = Iteration.notIterable(value);
        return error(
                switch (place) {
                    case PARAMETER, ASSIGNMENT -> byValue;
                    case ITEM -> realm.has(LanguageChange.NESTED_PATTERN_MESSAGE) ? byValue : null;
                    case DELEGATION -> written instanceof Expression.Identifier ? byValue : null;
                    case DECLARATION -> inDeclaration(byValue);
                    case LOOP -> isOptionalRead(written) ? byValue : isChoice(written) ? null : byText();
                    case ARRAY_LITERAL -> byText();
                    case OTHER_ARGUMENT -> hasCallee(written) ? null : byValue;
                    case LAST_ARGUMENT -> inLastArgument(realm, value);
                    case PROPERTY, UNRECORDED -> null;
                });
    }

    Thrown notAsyncIterable(Realm realm) {
        boolean isNamed = place == Place.LOOP && !isChoice(written) && realm.has(LanguageChange.UNPACKING_MESSAGES);
        return error(
                isNamed && written != null && hasRecordedText(written)
                        ? ExpressionText.of(written) + (hasCallee(written) ? CALLED : "") + " is not async iterable"
                        : null);
    }

    /** Throws for null or undefined as the value of an object pattern. */
    Value refuse(Realm realm, Value value, Pattern.ObjectPattern pattern) {
        Pattern.Keyed first =
                pattern.properties().isEmpty() ? null : pattern.properties().get(0);
        if (!realm.has(LanguageChange.UNPACKING_MESSAGES)
                || (first != null && first.key() instanceof Expression.NumberLiteral)) {
            throw error(null);
        }
        String key = first != null && first.key() instanceof Expression.StringLiteral name ? name.value() : null;
        boolean isNested = place == Place.ITEM || place == Place.PROPERTY;
        if (key != null && first != null && (isNested || first.target() instanceof Pattern.Defaulted)) {
            return realm.get(value, key);
        }
        if (isNested || place == Place.UNRECORDED) {
            throw error(null);
        }
        String name = written != null ? whole(written) : value.isUndefined() ? "undefined" : "object null";
        throw error("Cannot destructure " + (key == null ? "" : "property '" + key + "' of ") + "'" + name
                + "' as it is " + value.toStr() + ".");
    }

    private static Thrown error(@Nullable String message) {
        return Thrown.typeError(message != null ? message : Marks.unknown("message about what cannot be taken apart"));
    }

    private @Nullable String byText() {
        if (written == null || !hasRecordedText(written) || startsWithNew(firstPartOf(written))) {
            return null;
        }
        Expression callee = calleeOf(written);
        // In this message alone, V8 leaves out the mark of each call.
        String text = ExpressionText.of(callee == null ? written : callee).replace("(...)", "");
        return text + (callee == null ? "" : CALLED) + " is not iterable";
    }

    /** The error stands where the value starts. V8 finds a name, a literal or a plain call there, but no method. */
    private @Nullable String inDeclaration(String byValue) {
        Expression inner = firstPartOf(written);
        if (inner == null
                || written instanceof Expression.New
                || (written instanceof Expression.Call && isName(inner))) {
            return byText();
        }
        Expression outer = written;
        for (; inner != null; inner = firstPartOf(inner)) {
            if (outer instanceof Expression.New || (hasCallee(outer) && isName(inner))) {
                return null;
            }
            boolean isChain = outer instanceof Expression.Binary && inner instanceof Expression.Binary;
            if (isChain || outer instanceof Expression.Conditional || inner instanceof Expression.Await) {
                return null;
            }
            outer = inner;
        }
        return byValue;
    }

    private @Nullable String inLastArgument(Realm realm, Value value) {
        if (!value.isNullish()) {
            return realm.has(LanguageChange.SPREAD_SYNTAX_MESSAGE)
                    ? "Spread syntax requires ...iterable[Symbol.iterator] to be a function"
                    : "Found non-callable @@iterator";
        }
        return written == null
                ? null
                : whole(written) + " is not iterable (cannot read property " + value.toStr() + ")";
    }

    private static String whole(Expression node) {
        return node instanceof Expression.OptionalChain
                ? ExpressionText.UNNAMED
                : node instanceof Expression.Assignment ? Marks.unknown("name of a value") : ExpressionText.of(node);
    }

    private static @Nullable Expression firstPartOf(@Nullable Expression node) {
        if (node instanceof Expression.Member member) {
            return member.object();
        } else if (node instanceof Expression.Index index) {
            return index.object();
        } else if (node instanceof Expression.OptionalChain chain) {
            return chain.chain();
        } else if (node instanceof Expression.Binary binary) {
            return binary.left();
        } else if (node instanceof Expression.Conditional conditional) {
            return conditional.test();
        }
        return calleeOf(node);
    }

    private static @Nullable Expression calleeOf(@Nullable Expression node) {
        if (node instanceof Expression.Call call) {
            return call.callee();
        } else if (node instanceof Expression.New creation) {
            return creation.callee();
        }
        return node instanceof Expression.TaggedTemplate call ? call.tag() : null;
    }

    private static boolean hasRecordedText(Expression node) {
        return !(node instanceof Expression.OptionalChain || node instanceof Expression.Assignment);
    }

    private static boolean startsWithNew(@Nullable Expression node) {
        return node instanceof Expression.New || (node != null && startsWithNew(firstPartOf(node)));
    }

    private static boolean isName(Expression node) {
        return node instanceof Expression.Identifier;
    }

    private static boolean hasCallee(@Nullable Expression node) {
        return calleeOf(node) != null;
    }

    private static boolean isChoice(@Nullable Expression node) {
        return node instanceof Expression.Conditional
                || (node instanceof Expression.Binary binary
                        && binary.operator().shortCircuits());
    }

    private static boolean isOptionalRead(@Nullable Expression node) {
        return node instanceof Expression.OptionalChain chain && !hasCallee(chain.chain());
    }
}
