package predictorder.analyzer.value.unknown;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** Texts that are put together from known pieces and unknown values, and that remember which values those are. */
public final class UnknownText {
    /** A text of more parts becomes one part of the next, so that adding to it in a loop stays linear. */
    private static final int MOST_PARTS = 32;

    private static final int LONGEST_NUMBER = 25;

    private UnknownText() {}

    /** ToString, except that an unknown value stays unknown. */
    public static Value of(Realm realm, Value value) {
        Value primitive = value.toPrimitive("string");
        return primitive instanceof Unknown ? concat(realm, primitive, JsString.EMPTY) : realm.text(primitive.toText());
    }

    /** Joins the texts of two primitives. */
    public static Value concat(Realm realm, Value left, Value right) {
        List<Value> parts = partsOf(left, right);
        realm.run.budget.charge(parts.size());
        if (parts.isEmpty()) {
            return JsString.EMPTY;
        } else if (parts.size() == 1 && isString(parts.get(0))) {
            return parts.get(0);
        } else if (parts.size() <= MOST_PARTS) {
            return Unknown.joining(realm, parts);
        }
        return Unknown.derive(realm, UnknownText.class, () -> Unknown.withText(realm, markedText(parts)), left, right);
    }

    private static boolean isString(Value part) {
        return !(part instanceof Unknown unknown) || unknown.type == UnknownType.STRING;
    }

    /** Strings and unknowns that are not put together themselves. No two strings are neighbours, and none is empty. */
    public static List<Value> partsOf(Value... values) {
        List<Value> parts = new ArrayList<>();
        for (Value value : values) {
            for (Value part : value instanceof Unknown text && text.parts != null ? text.parts : List.of(value)) {
                add(parts, part);
            }
        }
        return parts;
    }

    private static void add(List<Value> parts, Value part) {
        Value settled = Operators.settled(part);
        if (settled instanceof Unknown
                || (settled != part && (settled instanceof JsObject || settled instanceof JsSymbol))) {
            parts.add(part);
            return;
        }
        JsString piece = settled.toJsString();
        int last = parts.size() - 1;
        if (last >= 0 && parts.get(last) instanceof JsString before) {
            parts.set(last, before.concat(piece));
        } else if (piece.length() > 0) {
            parts.add(piece);
        }
    }

    static JsString markedText(Collection<Value> parts) {
        JsString text = JsString.EMPTY;
        for (Value part : parts) {
            text = text.concat(part instanceof Unknown unknown ? unknown.markedText() : part.toJsString());
        }
        return text;
    }

    /** The string that the parts make if all are known by now; else null. */
    static @Nullable JsString exactText(List<Value> parts) {
        for (Value part : parts) {
            if (part instanceof Unknown unknown && unknown.settled() == unknown) {
                return null;
            }
        }
        List<Value> known = partsOf(parts.toArray(Value.NONE));
        return known.isEmpty()
                ? JsString.EMPTY
                : known.size() == 1 && known.get(0) instanceof JsString all ? all : null;
    }

    static Value lengthOf(Unknown text) {
        Value sum = JsNumber.of(0);
        for (Value part : partsOf(text)) {
            Value length = part instanceof Unknown unknown
                    ? Unknown.derive(text.realm, Names.LENGTH, () -> lengthOfPart(unknown), part)
                    : JsNumber.of(((JsString) part).length());
            sum = text == part ? length : Operators.apply(text.realm, BinaryOperator.ADD, sum, length);
        }
        return sum;
    }

    private static Value lengthOfPart(Unknown part) {
        String what = "length of " + part.what();
        if (part.fixedLength >= 0) {
            return JsNumber.of(part.fixedLength);
        } else if (part.quantity == null) {
            return Unknown.integer(part.realm, what, leastLength(part), JsString.MAX_LENGTH);
        }
        return isDigits(part)
                ? Unknown.of(part.realm, what, part.quantity.map(UnknownText::digitCount, true))
                : Unknown.integer(part.realm, what, 1, LONGEST_NUMBER);
    }

    private static double digitCount(double number) {
        return Long.toString((long) Math.max(0, number)).length();
    }

    /** Whether it is a number that is written with digits alone. */
    static boolean isDigits(@Nullable Value part) {
        return part instanceof Unknown number && number.isWhole() && number.least() >= 0 && number.most() < 0x1p62;
    }

    /** Whether a text is made of written numbers and of known pieces that hold none of the given characters. */
    public static boolean isNumeralsAmid(Unknown text, String forbidden) {
        for (Value part : partsOf(text)) {
            boolean fits = part instanceof Unknown unknown
                    ? unknown.quantity != null || unknown.traits.isNumeral
                    : part.toStr().chars().noneMatch(unit -> forbidden.indexOf(unit) >= 0);
            if (!fits) {
                return false;
            }
        }
        return true;
    }

    /** For a text whose only unknown part is written in digits: an example for each count of them. Else none. */
    public static List<String> withEachDigitCount(Unknown text) {
        List<Value> parts = partsOf(text);
        List<Value> open = parts.stream().filter(Unknown.class::isInstance).toList();
        List<String> examples = new ArrayList<>();
        if (open.size() == 1 && open.get(0) instanceof Unknown number && isDigits(number)) {
            for (int count = (int) digitCount(number.least()); count <= digitCount(number.most()); count++) {
                StringBuilder example = new StringBuilder();
                for (Value part : parts) {
                    example.append(part == number ? "1".repeat(count) : part.toStr());
                }
                examples.add(example.toString());
            }
        }
        return examples;
    }

    public static boolean isPrintable(Unknown text) {
        return text.traits.isPrintable;
    }

    /** The code of a character of a printable text; null for another text, or outside it. */
    public static @Nullable Value printableCodeAt(Unknown text, Value index) {
        if (!isPrintable(text) || !(index instanceof JsNumber at) || !(at.value >= 0 && at.value < text.fixedLength)) {
            return null;
        }
        char least = at.value < 1 || at.value >= text.fixedLength - 1 ? '!' : ' ';
        return Unknown.derive(
                text.realm, "charCodeAt", () -> Unknown.integer(text.realm, text.what(), least, '~'), text, index);
    }

    static boolean isFilled(Unknown text) {
        for (Value part : partsOf(text)) {
            if (!(part instanceof Unknown unknown) || leastLength(unknown) > 0 || unknown.big != null) {
                return true;
            }
        }
        return !TextEquality.holds(text, JsString.EMPTY);
    }

    /** An unknown string that is not empty. */
    public static Value filled(Realm realm, String what) {
        Unknown text = Unknown.withText(realm, JsString.of(Marks.unknown(what)));
        text.traits.isPresent();
        return text;
    }

    /** Makes the text empty on the textbook run. */
    public static void expectEmpty(Unknown text) {
        text.traits.isUsuallyAbsent();
    }

    /** The value that each mark in a value's text stands for, in order; empty if that is not known for all. */
    public static Deque<Value> markedValues(Value text) {
        Deque<Value> values = new ArrayDeque<>();
        for (Value part : partsOf(text)) {
            if (part instanceof Unknown unknown) {
                if (!Marks.isOneMark(unknown.toText())) {
                    return new ArrayDeque<>();
                }
                values.add(unknown);
            }
        }
        return values;
    }

    /**
     * Makes a value of marked text that has been unescaped. Its marks stand for the next of the given values, if there
     * are any.
     */
    public static Value restore(Realm realm, String marked, Deque<Value> values) {
        if (values.isEmpty() || !Marks.hasUnknown(marked)) {
            return realm.text(marked);
        }
        Value text = JsString.EMPTY;
        int start = 0;
        for (OutputEntry.TextRange mark : Marks.unknownParts(marked)) {
            text = concat(realm, text, JsString.of(marked.substring(start, mark.start())));
            Value part = values.removeFirst();
            boolean needsNoEscapes =
                    part instanceof Unknown unknown && (unknown.quantity != null || unknown.randomBits > 0);
            text = concat(
                    realm,
                    text,
                    needsNoEscapes ? part : Unknown.derive(realm, "unescaped", () -> realm.text(part.toText()), part));
            start = mark.end();
        }
        return concat(realm, text, JsString.of(marked.substring(start)));
    }

    /** The number whose text this is, or null. */
    static @Nullable Unknown numberWritten(Unknown text) {
        return text.parts != null
                        && text.parts.size() == 1
                        && text.parts.get(0) instanceof Unknown part
                        && part.quantity != null
                ? part
                : null;
    }

    /** The least length of a value's text. */
    public static int leastLength(Unknown value) {
        if (value.fixedLength >= 0 || value.quantity != null) {
            return (int) Math.max(value.fixedLength, value.quantity == null ? 0 : 1);
        }
        String text = value.label();
        int unknownLength = 0;
        for (OutputEntry.TextRange part : Marks.unknownParts(text)) {
            unknownLength += part.end() - part.start();
        }
        return text.length() - unknownLength;
    }

    /** The greatest length of a value's text. */
    public static long mostLength(Unknown value) {
        if (value.fixedLength >= 0) {
            return value.fixedLength;
        } else if (value.quantity == null) {
            return JsString.MAX_LENGTH;
        }
        return isDigits(value) ? (long) digitCount(value.most()) : LONGEST_NUMBER;
    }
}
