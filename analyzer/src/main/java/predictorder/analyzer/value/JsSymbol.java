package predictorder.analyzer.value;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A symbol. */
public final class JsSymbol extends Key {
    public static final JsSymbol ASYNC_ITERATOR = global("Symbol.asyncIterator");
    public static final JsSymbol HAS_INSTANCE = global("Symbol.hasInstance");
    public static final JsSymbol IS_CONCAT_SPREADABLE = global("Symbol.isConcatSpreadable");
    public static final JsSymbol ITERATOR = global("Symbol.iterator");
    public static final JsSymbol MATCH = global("Symbol.match");
    public static final JsSymbol MATCH_ALL = global("Symbol.matchAll");
    public static final JsSymbol REPLACE = global("Symbol.replace");
    public static final JsSymbol SEARCH = global("Symbol.search");
    public static final JsSymbol SPECIES = global("Symbol.species");
    public static final JsSymbol SPLIT = global("Symbol.split");
    public static final JsSymbol TO_PRIMITIVE = global("Symbol.toPrimitive");
    public static final JsSymbol TO_STRING_TAG = global("Symbol.toStringTag");
    public static final JsSymbol UNSCOPABLES = global("Symbol.unscopables");
    public static final JsSymbol DISPOSE = global("Symbol.dispose");
    public static final JsSymbol ASYNC_DISPOSE = global("Symbol.asyncDispose");

    public final @Nullable String description;

    /** Whether any code can get it by its name. Only fingerprints read it, to tell it from a symbol that looks alike. */
    public final boolean isGlobal;

    public JsSymbol(@Nullable String description) {
        this(description, false);
    }

    private JsSymbol(@Nullable String description, boolean isGlobal) {
        this.description = description;
        this.isGlobal = isGlobal;
    }

    /** For a well-known symbol, or one of the registry. */
    public static JsSymbol global(String name) {
        return new JsSymbol(name, true);
    }

    @Override
    public String typeOf() {
        return "symbol";
    }

    @Override
    public boolean isTruthy() {
        return true;
    }

    @Override
    public double toNumber() {
        throw Thrown.typeError("Cannot convert a Symbol value to a number");
    }

    @Override
    public String toStr() {
        throw Thrown.typeError("Cannot convert a Symbol value to a string");
    }

    @Override
    public String describe() {
        return "Symbol(" + Objects.requireNonNullElse(description, "") + ")";
    }

    @Override
    public String functionName() {
        return description == null ? "" : "[" + description + "]";
    }
}
