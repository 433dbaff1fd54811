package predictorder.analyzer.value.unknown;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.AbstractValue;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.operator.Operators;

/**
 * A value that cannot be known without running the program. It has a type if that is known and a text that says where
 * it came from. Whatever a branch learns about it is kept here, so the same test gives the same answer twice.
 */
public final class Unknown extends AbstractValue {
    final Realm realm;
    final transient @Nullable Site origin;
    final UnknownType type;

    /** Whether code without a model is behind it, as opposed to plain data. */
    final boolean foreign;

    final @Nullable Quantity quantity;

    /** For a reading of the program's clock, or one a known distance from it. */
    final @Nullable Moment moment;

    @Nullable
    ClockFace face;

    /** For a BigInt. */
    @Nullable
    UnknownBigInt big;

    final KnownTraits traits = new KnownTraits(this);

    @NotCompared(NotCompared.Ground.ANALYSIS)
    private final transient long madeAt;

    /** The strings and unknowns that this text is put together from, if it is. */
    final @Nullable List<Value> parts;

    /** For a text: its length if that is known, else -1. */
    long fixedLength = -1;

    /** For a text: how many random bits it holds, at least. */
    double randomBits;

    /** The operation behind it, where nothing else shows that. */
    Derivations.@Nullable Term recipe;

    /** Its place in the order in which unknowns arose. A result takes that of its youngest source. */
    @NotCompared(NotCompared.Ground.ANALYSIS)
    transient long birth;

    /** How many operations lie between it and its sources, up to a few. */
    @NotCompared(NotCompared.Ground.CACHE)
    transient int depth;

    /** For the result of an operation, the operand's entry that {@link #keep} stores it in; null once that is done. */
    @NotCompared(NotCompared.Ground.CACHE)
    transient Derivations.@Nullable Place place;

    private final JsString text;
    private @Nullable Map<Object, Value> derived;

    private Unknown(
            Realm realm,
            UnknownType type,
            String text,
            boolean foreign,
            @Nullable Quantity quantity,
            @Nullable Moment moment) {
        this(realm, type, JsString.of(text), foreign, quantity, moment, null);
    }

    private Unknown(
            Realm realm,
            UnknownType type,
            JsString text,
            boolean foreign,
            @Nullable Quantity quantity,
            @Nullable Moment moment,
            @Nullable List<Value> parts) {
        realm.run.budget.allocateObject(256);
        this.realm = realm;
        this.origin = realm.run.here();
        this.type = type;
        this.madeAt = realm.run.budget.work();
        this.birth = Derivations.of(realm).nextBirth();
        this.text = text;
        this.foreign = foreign;
        this.quantity = quantity;
        this.moment = moment;
        this.parts = parts;
        if (quantity != null && quantity.variable instanceof Range range && range.holder == null) {
            range.holder = this;
        }
    }

    /** Data of a type. {@code what} says what it is, such as "contents of a.txt". A boolean is decided at once. */
    public static Value of(Realm realm, UnknownType type, String what) {
        if (type == UnknownType.NUMBER) {
            return of(realm, what, Quantity.of(new Range(Interval.ANY, false, 0, null)));
        }
        Unknown unknown = new Unknown(realm, type, Marks.unknown(what), false, null, null);
        return type == UnknownType.BOOLEAN ? JsBoolean.of(unknown.isTruthy()) : unknown;
    }

    /** A string of which only the length is known. */
    public static Value ofLength(Realm realm, String what, long length) {
        Unknown unknown = withText(realm, JsString.of(Marks.unknown(what)));
        unknown.fixedLength = length;
        return unknown;
    }

    /** A string of a known length in printable ASCII, with no space at either end. */
    public static Value printable(Realm realm, String what, int length) {
        Unknown text = (Unknown) ofLength(realm, what, length);
        text.traits.isPrintable = true;
        return text;
    }

    /** A string that starts at the root of a file system, and so is no flag or other word. */
    public static Value absolutePath(Realm realm, String what) {
        Unknown path = withText(realm, JsString.of(Marks.unknown(what)));
        path.traits.isPresent();
        path.traits.isAbsolutePath = true;
        return path;
    }

    /** A package, an API without a model, or an undeclared name that is assumed to exist. */
    public static Unknown foreign(Realm realm, String name) {
        Unknown unknown = new Unknown(realm, UnknownType.ANY, Marks.unknown(name), true, null, null);
        unknown.traits.isPresent();
        return unknown;
    }

    /** An API without a model, of which the result of {@code typeof} is known. */
    public static Unknown foreign(Realm realm, String name, String typeName) {
        Unknown unknown = foreign(realm, name);
        unknown.traits.hasType(typeName);
        return unknown;
    }

    /** Any number from least to most, both included. */
    public static Value number(Realm realm, String what, double least, double most) {
        return of(realm, what, Quantity.between(least, most, false, realm.nextSample()));
    }

    public static Value integer(Realm realm, String what, double least, double most) {
        return of(realm, what, Quantity.between(least, most, true, realm.nextSample()));
    }

    /** A positive whole number of any size, which the textbook run takes to be about the usual one. */
    public static Value amount(Realm realm, String what, double usual) {
        double most = JsNumber.MAX_SAFE_INTEGER;
        return of(realm, what, Quantity.between(1, most, true, 2 * realm.nextSample() * usual / most));
    }

    /** A whole number from least to most, or NaN. */
    public static Value integerOrNaN(Realm realm, String what, double least, double most) {
        return of(realm, what, Quantity.of(new Range(new Interval(least, most, true), true, realm.nextSample(), null)));
    }

    static Unknown reading(Realm realm, Quantity sinceEpoch, Moment moment) {
        return new Unknown(realm, UnknownType.NUMBER, Marks.unknown("current time"), false, sinceEpoch, moment);
    }

    /** The number itself, if the quantity leaves only one. */
    static Value of(Realm realm, String what, Quantity quantity) {
        return withQuantity(realm, what, quantity).settled();
    }

    static Unknown withQuantity(Realm realm, String what, Quantity quantity) {
        return new Unknown(realm, UnknownType.NUMBER, Marks.unknown(what), false, quantity, null);
    }

    /** A text with {@link Marks} for its unknown parts, without a link to the values behind those. */
    public static Unknown withText(Realm realm, String markedText) {
        Unknown text = withText(realm, JsString.of(markedText));
        text.traits.isCopy = true;
        return text;
    }

    static Unknown withText(Realm realm, JsString markedText) {
        return new Unknown(realm, UnknownType.STRING, markedText, false, null, null, null);
    }

    static Unknown joining(Realm realm, List<Value> parts) {
        return new Unknown(realm, UnknownType.STRING, JsString.EMPTY, false, null, null, parts);
    }

    /** The result of an operation that depends on its operands alone. Repeating it gives the same value. */
    public static Value derive(Realm realm, Object operation, Supplier<Value> compute, Value... operands) {
        return Derivations.of(realm).derive(realm, operation, compute, operands);
    }

    /** An unknown that is derived from this one, such as a property or the result of a call. */
    Unknown child(String what, boolean isForeign) {
        return new Unknown(realm, UnknownType.ANY, Marks.unknown(what), isForeign, null, null);
    }

    public UnknownType type() {
        return type;
    }

    /** How much work the run had done when this was made. */
    public long madeAt() {
        return madeAt;
    }

    /** Whether it is a reading of the clock, or the time between two. */
    public boolean isTime() {
        if (big != null) {
            return big.milliseconds() != null;
        }
        return moment != null || face != null || (quantity != null && quantity.variable instanceof Variable.Elapsed);
    }

    @Override
    public String what() {
        String text = label();
        return Marks.excerpt(Marks.isOneMark(text) ? text.substring(1, text.length() - 1) : text);
    }

    @Override
    public Value settled() {
        if (quantity != null) {
            JsNumber only = quantity.onlyValue();
            if (only != null) {
                quantity.noteNextChange();
            }
            return only == null ? this : only;
        }
        Value exact = parts == null ? traits.exact() : UnknownText.exactText(parts);
        return exact == null ? this : exact;
    }

    /** Whether it is certainly a whole number. */
    public boolean isWhole() {
        return quantity != null && quantity.whole && quantity.bounds().isFinite();
    }

    /** Whether it is a number that is neither NaN nor minus zero. */
    public boolean isFalsyOnlyAsZero() {
        return quantity != null && !mayBeNaN() && !quantity.bounds().mayBeMinusZero();
    }

    public boolean mayBeNaN() {
        return quantity == null || quantity.bounds().mayBeNaN();
    }

    Quantity quantity() {
        return Objects.requireNonNull(quantity);
    }

    /** The least that it can be as a number, NaN apart. */
    public double least() {
        return quantity == null ? Double.NEGATIVE_INFINITY : quantity.least();
    }

    public double most() {
        return quantity == null ? Double.POSITIVE_INFINITY : quantity.most();
    }

    /** Something that belongs to this value, such as a property. It is made once, and lives as long as this does. */
    public Value remember(Object key, Supplier<Value> compute) {
        Value result = recall(key);
        if (result == null) {
            result = compute.get();
            store(key, result);
        }
        return Operators.settled(result);
    }

    @Nullable
    Value recall(Object key) {
        return derived == null ? null : derived.get(key);
    }

    void store(Object key, Value value) {
        put(key, value);
        keep();
    }

    void put(Object key, Value value) {
        if (derived == null) {
            derived = new LinkedHashMap<>();
        }
        derived.put(key, value);
    }

    /** Makes it part of the state for as long as its operands are, since something has been found out about it. */
    void keep() {
        Derivations.keep(this);
    }

    @Override
    public Value get(Key key) {
        return settled() == this ? UnknownMembers.read(this, key) : realm.get(settled(), key);
    }

    public void set(Key key, Value value) {
        realm.run.touchHost();
        if (type == UnknownType.ANY || type == UnknownType.OBJECT) {
            store(key, value);
            UnmodelledCode.assigned(this, value);
        }
    }

    @Override
    public boolean mayBeThenable() {
        return foreign && settled() == this;
    }

    @Override
    public void answerLater(JsPromise promise) {
        promise.resolve(UnmodelledCode.answerOf(this));
    }

    @Override
    public boolean isSameAs(Value left, Value right, Equality.Kind kind) {
        return UnknownOperators.areEqual(left, right, kind);
    }

    @Override
    public long drawnAt() {
        return Chance.drawOf(this);
    }

    @Override
    public Value operate(BinaryOperator operator, Value left, Value right) {
        return UnknownOperators.apply(operator, left, right);
    }

    @Override
    public Value resultOf(Call call, UnknownType result) {
        return UnknownResults.of(call, this, result);
    }

    @Override
    public Value asResultOf(Call call) {
        return UnknownResults.shared(call, this);
    }

    @Override
    public boolean isCallable() {
        return type == UnknownType.ANY && settled() == this;
    }

    @Override
    public boolean isConstructor() {
        return foreign;
    }

    @Override
    public Value call(Value self, Value... arguments) {
        return isCallable() ? UnmodelledCode.call(this, self, arguments) : super.call(self, arguments);
    }

    @Override
    public Value construct(Value[] arguments, JsObject newTarget) {
        return call(Undefined.VALUE, arguments);
    }

    @Override
    public String typeOf() {
        return traits.typeOf();
    }

    @Override
    public boolean isTruthy() {
        if (big != null) {
            return big.milliseconds() != null || big.number().isTruthy();
        }
        if (quantity != null) {
            return !Equality.strict(this, JsNumber.of(0)) && !Comparisons.isNaN(this);
        }
        return parts == null ? traits.isTruthy() : UnknownText.isFilled(this);
    }

    @Override
    public boolean isNullish() {
        return traits.isNullish();
    }

    @Override
    public double toNumber() {
        return needed().toNumber();
    }

    @Override
    public Value toNumeric() {
        if (foreign) {
            realm.run.relyOnUnknown();
        }
        decidePresence();
        if (settled() != this) {
            return settled().toNumeric();
        }
        return quantity != null || big != null ? this : UnknownNumbers.parsed(this);
    }

    @Override
    public String toStr() {
        return needed().toStr();
    }

    @Override
    public String toText() {
        if (parts != null) {
            String joined = label();
            realm.run.budget.chargeOverhead(joined.length() / 16);
            return joined;
        }
        return settled() == this ? markedText().toStr() : settled().toText();
    }

    /** Its text, as long as it has not settled. */
    JsString markedText() {
        String digits = quantity == null ? null : Approximations.textOf(quantity);
        return digits == null ? text : JsString.of(digits);
    }

    String label() {
        return (parts == null ? text : UnknownText.markedText(UnknownText.partsOf(this))).toStr();
    }

    /** A whole number with few possible values is tried with each of them. */
    @Override
    public Key toKey() {
        Key exact = UnknownMembers.exactKey(this);
        return exact != null ? exact : needed().toKey();
    }

    @Override
    public Key toKeyOf(Value holder) {
        decidePresence();
        return UnknownMembers.keyOf(holder, this);
    }

    /** An optional string that is missing is exact, so {@code Number(process.env.N) || 3} is 3 in that case. */
    private void decidePresence() {
        if (type == UnknownType.OPTIONAL_STRING) {
            traits.isNullish();
        }
    }

    private Value needed() {
        decidePresence();
        if (settled() == this) {
            throw new ValueNeeded(this);
        }
        return settled();
    }

    /**
     * Makes a choice about this value. Each rule's sentence gets its text as {0}, its line as {1} and the detail as
     * {2}.
     */
    boolean decide(boolean textbook, String ruleIfTrue, String ruleIfFalse, String detail) {
        Phrase yes = clause(ruleIfTrue, detail);
        Phrase no = clause(ruleIfFalse, detail);
        keep();
        return realm.run.chooser.decide(Condition.Kind.VALUE, textbook, yes, no, origin);
    }

    Phrase clause(String rule, String detail) {
        String name = Marks.excerpt(label());
        return Phrase.of(
                rule, traits.isComputed ? Phrase.of("unknown.computed", name) : name, Site.lineOf(origin), detail);
    }
}
