package predictorder.analyzer.value;

import static predictorder.analyzer.run.state.NotCompared.Ground.CACHE;
import static predictorder.analyzer.run.state.NotCompared.Ground.FIXED;
import static predictorder.analyzer.run.state.NotCompared.Ground.TEXTBOOK;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.VersionChange;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.state.NotCompared;

/** The global object and the intrinsics of one run. Everything in it is made on demand, so a fresh one is cheap. */
public final class Realm {
    private static final int INTRINSICS = Intrinsic.values().length;

    /** V8 puts arguments on its stack, which holds a little fewer than this. */
    private static final int MOST_ARGUMENTS = 1 << 17;

    private static final double GOLDEN_STRIDE = 0.6180339887;

    public final Run run;
    public final Host host;
    public final JsObject global;

    @NotCompared(CACHE)
    public final transient CommonPropertyCaches lookups = new CommonPropertyCaches();

    @NotCompared(FIXED)
    private final transient Library library;

    private final @Nullable NativeClass[] intrinsics = new NativeClass[INTRINSICS];
    private final Map<Class<?>, Object> parts = new LinkedHashMap<>();
    private final Map<String, JsSymbol> registeredSymbols = new LinkedHashMap<>();

    @NotCompared(TEXTBOOK)
    private transient double sample = 0.25 - GOLDEN_STRIDE;

    private @Nullable NativeFunction restrictedAccessor;

    public Realm(Run run, Host host, Library library) {
        this.run = run;
        this.host = host;
        this.library = library;
        this.global = new JsObject(prototype(Intrinsic.OBJECT));
        global.shape = Shape.forManyKeys();
        library.defineGlobals(this, new Members(this, global));
    }

    /** Whether the run's runtime has the change. */
    public boolean has(VersionChange change) {
        return run.runtime.has(change);
    }

    public NativeClass intrinsic(Intrinsic which) {
        NativeClass made = intrinsics[which.ordinal()];
        if (made == null) {
            made = library.create(this, which);
            intrinsics[which.ordinal()] = made;
        }
        return made;
    }

    public JsObject prototype(Intrinsic which) {
        return intrinsic(which).prototype();
    }

    /** The realm's one instance of a class that this package cannot name, made on first use. */
    public <T> T part(Class<T> type, Function<Realm, T> create) {
        T part = findPart(type);
        if (part == null) {
            part = run.makeLazily(() -> create.apply(this));
            addPart(type, part);
        }
        return part;
    }

    /** Null unless the part has been made. */
    public <T> @Nullable T findPart(Class<T> type) {
        return type.cast(parts.get(type));
    }

    public <T> void addPart(Class<T> type, T part) {
        parts.put(type, part);
    }

    /** {@code Symbol.for}. */
    public JsSymbol symbolFor(String key) {
        JsSymbol symbol = registeredSymbols.get(key);
        if (symbol == null) {
            symbol = JsSymbol.global(key);
            registeredSymbols.put(key, symbol);
        }
        return symbol;
    }

    public boolean isRegistered(JsSymbol symbol) {
        return symbol.description != null && registeredSymbols.get(symbol.description) == symbol;
    }

    /**
     * The getter and setter of {@code caller}, {@code arguments} and {@code callee} in strict code: %ThrowTypeError%.
     */
    public Value restrictedAccessor() {
        if (restrictedAccessor == null) {
            restrictedAccessor = newFunction("", 0, call -> {
                throw Thrown.typeError(
                        "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode "
                                + "functions or the arguments objects for calls to them");
            });
            restrictedAccessor.put(Names.LENGTH, JsNumber.of(0), 0);
            restrictedAccessor.put(Names.NAME, JsString.EMPTY, 0);
            restrictedAccessor.preventExtensions();
        }
        return restrictedAccessor;
    }

    /** Gives back the arguments of a call, unless they are too many. */
    public Value[] fitOnStack(Value[] arguments) {
        if (arguments.length > MOST_ARGUMENTS && run.runtime.family() != JsRuntime.Family.FIREFOX) {
            throw Thrown.rangeError("Maximum call stack size exceeded");
        }
        return arguments;
    }

    public JsObject newObject() {
        run.budget.allocateObject(64);
        return new JsObject(prototype(Intrinsic.OBJECT));
    }

    /** Takes over the array of elements. */
    public JsArray newArray(Value... elements) {
        run.budget.allocate(64 + 4L * elements.length);
        return new JsArray(prototype(Intrinsic.ARRAY), elements);
    }

    public JsArray newArray(List<? extends Value> elements) {
        Value[] values = elements.toArray(new Value[0]);
        for (int i = 0; i < values.length; i++) {
            values[i] = values[i] instanceof UnknownKey key ? key.asValue() : values[i];
        }
        return newArray(values);
    }

    public NativeFunction newFunction(String name, int arity, Native body) {
        run.budget.allocateObject(80);
        return new NativeFunction(this, name, arity, body);
    }

    public JsError newError(Intrinsic type, String message) {
        if (run.runtime.family() == JsRuntime.Family.FIREFOX) {
            return FirefoxErrors.create(this, type, message);
        }
        JsError error = new JsError(this, prototype(type));
        error.describeAs(text(message));
        return error;
    }

    /** An object {@code {value, done}}. */
    public JsObject iteratorResult(Value value, boolean done) {
        return lookups.iteratorResult.create(this, new Value[] {value, JsBoolean.of(done)});
    }

    /** A string; or an unknown one, if the text came from {@link Value#toText} and has unknown parts. */
    public Value text(String text) {
        run.budget.allocate(text.length());
        return Marks.hasUnknown(text) ? library.partlyKnownText(this, text) : JsString.of(text);
    }

    /** See {@link Library#approximation}. */
    public Value approximation(Object operation, double result, double error, Value... operands) {
        return library.approximation(this, operation, result, error, operands);
    }

    Value unknown(UnknownType type, String what) {
        return library.unknown(this, type, what);
    }

    public JsObject toObject(Value value) {
        if (value instanceof JsObject object) {
            return object;
        }
        if (value instanceof AbstractValue unknown) {
            throw new ValueNeeded(unknown);
        }
        if (value.isNullish()) {
            throw Thrown.typeError("Cannot convert undefined or null to object");
        }
        return new Boxed(prototypeOfPrimitive(value.typeOf()), value);
    }

    /** Reads a property of any value. */
    public Value get(Value base, Key key) {
        if (base instanceof JsObject object) {
            return object.get(key, object);
        }
        if (base instanceof AbstractValue unknown) {
            return unknown.get(key);
        }
        if (base.isNullish()) {
            throw Thrown.typeError(
                    has(LanguageChange.NULLISH_ACCESS_MESSAGE)
                            ? "Cannot read properties of " + base.toStr() + " (reading '" + key.describe() + "')"
                            : "Cannot read property '" + key.describe() + "' of " + base.toStr());
        }
        if (base instanceof JsString string && Names.LENGTH.equals(key)) {
            return JsNumber.of(string.length());
        }
        Value character = Boxed.characterAt(base, key);
        return character != null
                ? character
                : prototypeOfPrimitive(base.typeOf()).get(key, base);
    }

    public Value get(Value base, PropertyCache cache) {
        return base instanceof JsObject object ? cache.get(object) : get(base, cache.key());
    }

    public Value get(Value base, String name) {
        return get(base, JsString.of(name));
    }

    /** GetMethod: null if the property is null or undefined. */
    public @Nullable Value method(Value base, Key key) {
        Value method = get(base, key);
        if (method.isCallable()) {
            return method;
        }
        if (method.isNullish()) {
            return null;
        }
        throw Thrown.typeError(method.describe() + " is not a function");
    }

    /** https://tc39.es/ecma262/#sec-speciesconstructor */
    public JsObject speciesConstructor(JsObject object, JsObject fallback) {
        Value constructor = lookups.constructor.get(object);
        if (constructor.isUndefined()) {
            return fallback;
        }
        if (!(constructor instanceof JsObject holder)) {
            throw Thrown.typeError("The .constructor property is not an object");
        }
        Value species = lookups.species.get(holder);
        if (species instanceof JsObject chosen && chosen.isConstructor()) {
            return chosen;
        }
        if (species.isNullish()) {
            return fallback;
        }
        throw Thrown.typeError("object.constructor[Symbol.species] is not a constructor");
    }

    /**
     * Where in its range, from 0 to 1, the textbook run puts the next unknown number. Successive samples spread
     * evenly, so a loop that retries until it draws a fitting number ends.
     */
    public double nextSample() {
        sample = (sample + GOLDEN_STRIDE) % 1;
        return sample;
    }

    public JsObject prototypeOfPrimitive(String type) {
        return prototype(
                switch (type) {
                    case "string" -> Intrinsic.STRING;
                    case "number" -> Intrinsic.NUMBER;
                    case "boolean" -> Intrinsic.BOOLEAN;
                    case "symbol" -> Intrinsic.SYMBOL;
                    default -> Intrinsic.BIGINT;
                });
    }

    /** An object's own keys, charged to the budget. Those of a boxed string cost more, since each has to be made. */
    public List<Key> chargedKeys(JsObject object) {
        List<Key> keys = Gaps.requireAllFields(object).ownKeys();
        run.budget.charge((object instanceof Boxed ? 16L : 2L) * keys.size());
        return keys;
    }
}
