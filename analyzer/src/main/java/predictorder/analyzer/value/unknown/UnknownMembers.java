package predictorder.analyzer.value.unknown;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownKey;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.operator.Operators;

/** Properties under an unknown key. */
public final class UnknownMembers {
    private static final int SHORTEST_ALPHABET = 16;

    private UnknownMembers() {}

    /** The key that it settles to, once a whole number with few possible values has been tried with each; or null. */
    static @Nullable Key exactKey(Unknown key) {
        Comparisons.enumerate(key);
        if (key.settled() != key) {
            return key.settled().toKey();
        }
        return key.quantity != null && key.least() == 0 && key.most() == 0 && !key.mayBeNaN() ? JsString.of("0") : null;
    }

    /** An ordinary object can hold an unknown key. Any other holder needs its exact value. */
    static Key keyOf(Value holder, Unknown key) {
        Key exact = exactKey(key);
        if (exact != null) {
            return exact;
        } else if (!UnknownKey.fits(holder)) {
            throw new ValueNeeded(key);
        } else if (!(UnknownText.of(key.realm, key) instanceof Unknown text)) {
            return key.toKey();
        } else {
            if (UnknownText.leastLength(text) == 0 && text.drawnAt() == 0 && key.quantity == null) {
                key.realm.run.assume(Phrase.of("library.assume-plain-key", key.what()));
            }
            return new UnknownKey(key.realm, text, Derivations.Term.identityOf(text), mayBeIndex(text));
        }
    }

    private static boolean mayBeIndex(Unknown text) {
        Unknown number = UnknownText.numberWritten(text);
        if (number != null) {
            return number.most() >= 0
                    && number.least() < JsArray.MAX_LENGTH
                    && (number.quantity().whole || Chance.bitsOf(number) == 0);
        }
        for (Value part : UnknownText.partsOf(text)) {
            if (part instanceof JsString piece
                    ? piece.arrayIndex() < 0 && Double.isNaN(piece.toNumber())
                    : Chance.bitsOf(part) > 0) {
                return false;
            }
        }
        return true;
    }

    /** Reads {@code base[key]}. */
    public static Value read(Value base, Unknown key) {
        Realm realm = key.realm;
        if (!isLetterOfAnId(base, key) && (exactKey(key) != null || UnknownKey.fits(base))) {
            return realm.get(base, key.toKeyOf(base));
        }
        String what = "value under " + key.what();
        Value element = base instanceof Unknown ? null : plainElement(base, key, what);
        if (element != null) {
            return element;
        } else if (!(base instanceof Unknown)) {
            realm.run.guess(Phrase.of("unknown.guess-member", key.what()));
        }
        return Unknown.derive(realm, "[]", () -> Unknown.of(realm, UnknownType.ANY, what), base, key);
    }

    /** A package spells an id with many draws from an alphabet, so trying each letter would never end. */
    private static boolean isLetterOfAnId(Value base, Unknown index) {
        return base instanceof JsString alphabet
                && index.quantity != null
                && index.isWhole()
                && index.least() == 0
                && index.most() >= SHORTEST_ALPHABET - 1
                && index.most() < alphabet.length()
                && index.realm.run.isInPackageCode();
    }

    /** Some character of a string, or some element of an array of strings or of numbers; else null. */
    private static @Nullable Value plainElement(Value base, Unknown index, String what) {
        Realm realm = index.realm;
        if (!index.isWhole() || index.least() < 0) {
            return null;
        } else if (base instanceof JsString text && index.most() < text.length()) {
            return Unknown.derive(realm, "[]", () -> Unknown.ofLength(realm, what, 1), base, index);
        }
        if (!(base instanceof JsArray array) || index.most() >= array.length()) {
            return null;
        }
        Value[] operands = new Value[(int) (index.most() - index.least()) + 2];
        realm.run.budget.chargeOverhead(operands.length);
        operands[0] = index;
        int strings = 0;
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 1; i < operands.length; i++) {
            Value element = array.denseAt((long) index.least() + i - 1);
            if (element instanceof JsNumber number && !Double.isNaN(number.value)) {
                least = Math.min(least, number.value);
                most = Math.max(most, number.value);
            } else if (element instanceof JsString) {
                strings++;
            } else {
                return null;
            }
            operands[i] = element;
        }
        if (strings > 0 && strings < operands.length - 1) {
            return null;
        }
        Range number = new Range(new Interval(least, most, false), false, 0.5, null);
        number.source = Range.Source.UNTRACKED;
        boolean isText = strings > 0;
        Supplier<Value> make = () -> {
            if (!isText) {
                return Unknown.of(realm, what, Quantity.of(number));
            }
            Value text = Unknown.of(realm, UnknownType.STRING, what);
            UnknownOperators.entangle(text);
            return text;
        };
        return Unknown.derive(realm, "[]", make, operands);
    }

    /** {@code key in holder}. */
    static Value has(Value holder, Value key) {
        if (holder instanceof JsObject object && key instanceof Unknown unknown) {
            boolean known = exactKey(unknown) != null || UnknownKey.fits(holder);
            return known
                    ? JsBoolean.of(object.has(key.toKeyOf(holder)))
                    : Unknown.of(unknown.realm, UnknownType.BOOLEAN, unknown.what() + " in " + object.describe());
        } else if (!(holder instanceof Unknown)) {
            throw Operators.notSearchable(key, holder);
        }
        return UnknownOperators.test(key, "in", holder);
    }

    /** A property of a value that has not settled. */
    static Value read(Unknown holder, Key key) {
        Realm realm = holder.realm;
        if (holder.type == UnknownType.ANY || holder.type == UnknownType.OBJECT) {
            return holder.remember(key, () -> UnmodelledCode.member(holder, key));
        } else if (holder.big != null) {
            return realm.prototypeOfPrimitive("bigint").get(key, holder);
        } else if (holder.type == UnknownType.NUMBER) {
            return realm.prototypeOfPrimitive("number").get(key, holder);
        } else if (Names.LENGTH.equals(key)) {
            return UnknownText.lengthOf(holder);
        } else if (key.arrayIndex() >= 0) {
            if (key.arrayIndex() >= UnknownText.leastLength(holder)) {
                realm.run.noteLaxStep();
            }
            return Unknown.derive(
                    realm, key, () -> Unknown.of(realm, UnknownType.STRING, "part of " + holder.what()), holder);
        }
        return realm.prototypeOfPrimitive("string").get(key, holder);
    }
}
