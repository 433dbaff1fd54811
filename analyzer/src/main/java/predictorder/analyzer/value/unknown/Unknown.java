package predictorder.analyzer.value.unknown;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.OutputEntry;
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
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;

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

    private final String text;
    private final Map<Object, Value> derived = new LinkedHashMap<>();

    private Unknown(
            Realm realm,
            UnknownType type,
            String text,
            boolean foreign,
            @Nullable Quantity quantity,
            @Nullable Moment moment) {
        realm.run.budget.allocateObject(256);
        this.realm = realm;
        this.origin = realm.run.site;
        this.type = type;
        this.madeAt = realm.run.budget.work();
        this.text = text;
        this.foreign = foreign;
        this.quantity = quantity;
        this.moment = moment;
    }

    /** Data of a type. {@code what} says what it is, such as "contents of a.txt". A boolean is decided at once. */
    public static Value of(Realm realm, UnknownType type, String what) {
        if (type == UnknownType.NUMBER) {
            return number(realm, what, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
        Unknown unknown = new Unknown(realm, type, Marks.unknown(what), false, null, null);
        return type == UnknownType.BOOLEAN ? JsBoolean.of(unknown.isTruthy()) : unknown;
    }

    /** A string of which only the length is known. */
    public static Value ofLength(Realm realm, String what, long length) {
        Unknown unknown = withText(realm, Marks.unknown(what));
        unknown.derived.put(Names.LENGTH, JsNumber.of(length));
        return unknown;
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

    /** {@code Math.random()}. */
    public static Value random(Realm realm) {
        return number(realm, "random number", 0, Math.nextDown(1.0));
    }

    /** {@code Date.now()}. */
    public static Unknown now(Realm realm) {
        return at(realm, realm.run.clock.readWall());
    }

    /** Milliseconds since the run began, as {@code performance.now()} gives them. */
    public static Value uptime(Realm realm) {
        // A page's time origin lies before its first script, so no timestamp of a frame is 0.
        Moment origin = realm.run.clock.start().plus(realm.run.runtime.isNode() ? 0 : -1);
        return elapsed(realm, origin, realm.run.clock.readWall());
    }

    /** {@code process.hrtime.bigint()}. */
    public static Value nanoseconds(Realm realm) {
        return UnknownBigInt.ofMilliseconds(realm, uptime(realm));
    }

    static Unknown at(Realm realm, Moment moment) {
        Quantity sinceEpoch = Quantity.between(1e12, 1e13, true, 0.1);
        return new Unknown(realm, UnknownType.NUMBER, Marks.unknown("current time"), false, sinceEpoch, moment);
    }

    static Value elapsed(Realm realm, Moment from, Moment to) {
        return of(realm, "elapsed time", Quantity.elapsed(realm.run.clock, from, to));
    }

    /** The number itself, if the quantity leaves only one. */
    static Value of(Realm realm, String what, Quantity quantity) {
        return withQuantity(realm, what, quantity).settled();
    }

    static Unknown withQuantity(Realm realm, String what, Quantity quantity) {
        return new Unknown(realm, UnknownType.NUMBER, Marks.unknown(what), false, quantity, null);
    }

    public static Unknown withText(Realm realm, String markedText) {
        return new Unknown(realm, UnknownType.STRING, markedText, false, null, null);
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
        boolean whole = text.lastIndexOf(Marks.OPEN) == 0 && text.indexOf(Marks.CLOSE) == text.length() - 1;
        return Marks.excerpt(whole ? text.substring(1, text.length() - 1) : text);
    }

    @Override
    public Value settled() {
        if (quantity != null && quantity.isOneNumber()) {
            quantity.noteNextChange();
            return JsNumber.of(quantity.least());
        }
        return traits.exact() == null ? this : traits.exact();
    }

    /** What {@code getSeconds} gives for this time. */
    public Value secondsOfMinute() {
        return remember("seconds", () -> {
            Value seconds = integer(realm, "seconds of " + what(), 0, 59);
            return moment == null ? seconds : new ClockFace(moment, 1000, true).shownBy(seconds);
        });
    }

    /** Whether it is certainly a whole number. */
    public boolean isWhole() {
        return quantity != null && quantity.whole;
    }

    /** The least that it can be as a number. */
    public double least() {
        return quantity == null ? Double.NEGATIVE_INFINITY : quantity.least();
    }

    public double most() {
        return quantity == null ? Double.POSITIVE_INFINITY : quantity.most();
    }

    /** The result of an operation on this value, made once so that repeating the operation repeats its result. */
    public Value remember(Object operation, Supplier<Value> compute) {
        Value result = derived.get(operation);
        if (result == null) {
            result = compute.get();
            derived.put(operation, result);
        }
        return result instanceof Unknown unknown ? unknown.settled() : result;
    }

    @Override
    public Value get(Key key) {
        if (settled() != this) {
            return realm.get(settled(), key);
        }
        if (type == UnknownType.ANY || type == UnknownType.OBJECT) {
            return remember(key, () -> UnmodelledCode.member(this, key));
        }
        if (big != null) {
            return realm.prototypeOfPrimitive("bigint").get(key, this);
        }
        if (type != UnknownType.NUMBER && Names.LENGTH.equals(key)) {
            return remember(key, () -> integer(realm, "length of " + what(), knownLength(), JsString.MAX_LENGTH));
        }
        if (type != UnknownType.NUMBER && key.arrayIndex() >= 0) {
            return remember(key, () -> of(realm, UnknownType.STRING, "part of " + what()));
        }
        return realm.prototypeOfPrimitive(type == UnknownType.NUMBER ? "number" : "string")
                .get(key, this);
    }

    public void set(Key key, Value value) {
        if (type == UnknownType.ANY || type == UnknownType.OBJECT) {
            derived.put(key, value);
            UnmodelledCode.assigned(this, value);
        }
    }

    /** How many of its characters are known, if it is a string. */
    int knownLength() {
        int unknownLength = 0;
        for (OutputEntry.TextRange part : Marks.unknownParts(text)) {
            unknownLength += part.end() - part.start();
        }
        return text.length() - unknownLength;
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
    public boolean isSameAs(Value left, Value right) {
        return UnknownOperators.areEqual(left, right);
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
        return quantity != null ? !Equality.strict(this, JsNumber.of(0)) : traits.isTruthy();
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
        boolean numeric = quantity != null || big != null;
        return numeric ? this : remember(UnknownType.NUMBER, () -> of(realm, UnknownType.NUMBER, what()));
    }

    @Override
    public String toStr() {
        return needed().toStr();
    }

    @Override
    public String toText() {
        return settled() == this ? text : settled().toText();
    }

    /** A whole number with few possible values is tried with each of them. */
    @Override
    public Key toKey() {
        UnknownNumbers.enumerate(this);
        return needed().toKey();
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
        return realm.run.chooser.decide(Condition.Kind.VALUE, textbook, yes, no, origin);
    }

    Phrase clause(String rule, String detail) {
        return Phrase.of(rule, Marks.excerpt(text), Site.lineOf(origin), detail);
    }
}
