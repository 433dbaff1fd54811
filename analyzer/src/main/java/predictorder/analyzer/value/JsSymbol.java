package predictorder.analyzer.value;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A symbol. */
public final class JsSymbol extends Key {
    public static final JsSymbol ASYNC_ITERATOR = new JsSymbol("Symbol.asyncIterator");
    public static final JsSymbol HAS_INSTANCE = new JsSymbol("Symbol.hasInstance");
    public static final JsSymbol IS_CONCAT_SPREADABLE = new JsSymbol("Symbol.isConcatSpreadable");
    public static final JsSymbol ITERATOR = new JsSymbol("Symbol.iterator");
    public static final JsSymbol MATCH = new JsSymbol("Symbol.match");
    public static final JsSymbol MATCH_ALL = new JsSymbol("Symbol.matchAll");
    public static final JsSymbol REPLACE = new JsSymbol("Symbol.replace");
    public static final JsSymbol SEARCH = new JsSymbol("Symbol.search");
    public static final JsSymbol SPECIES = new JsSymbol("Symbol.species");
    public static final JsSymbol SPLIT = new JsSymbol("Symbol.split");
    public static final JsSymbol TO_PRIMITIVE = new JsSymbol("Symbol.toPrimitive");
    public static final JsSymbol TO_STRING_TAG = new JsSymbol("Symbol.toStringTag");
    public static final JsSymbol UNSCOPABLES = new JsSymbol("Symbol.unscopables");
    public static final JsSymbol DISPOSE = new JsSymbol("Symbol.dispose");
    public static final JsSymbol ASYNC_DISPOSE = new JsSymbol("Symbol.asyncDispose");

    public final @Nullable String description;

    public JsSymbol(@Nullable String description) {
        this.description = description;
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
