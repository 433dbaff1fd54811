package predictorder.analyzer.builtins.text;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.LibraryChange;
import predictorder.analyzer.builtins.support.Locales;
import predictorder.analyzer.builtins.support.TextBuilder;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Domain;
import predictorder.analyzer.value.unknown.RangeRule;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownText;

/** The methods of String.prototype that need only the characters of their receiver. */
final class StringMethods {
    /** So many copies of a line still fit in a string. */
    private static final int MOST_SAFE_REPEATS = 100_000;

    /** Searching this many characters costs a step. */
    private static final int CHARACTERS_PER_STEP = 32;

    private static final int SHORT_TEXT = 1024;

    private final Realm realm;

    StringMethods(Realm realm) {
        this.realm = realm;
    }

    void define(Members members) {
        Members texts = members.pure(UnknownType.STRING);
        texts.method("at", 1, Domain.partial(StringMethods::at));
        texts.method("charAt", 1, StringMethods::charAt);
        texts.method("normalize", 0, call -> paid(normalize(chargedText(call), call.argument(0))));
        texts.method("padEnd", 1, RangeRule.KEEPS_CHANCE.appliedTo(upToLongest(call -> pad(call, false))));
        texts.method("padStart", 1, RangeRule.KEEPS_CHANCE.appliedTo(upToLongest(call -> pad(call, true))));
        texts.method(
                "repeat", 1, Domain.within(0, MOST_SAFE_REPEATS, call -> paid(repeat(text(call), call.argument(0)))));
        texts.method("slice", 2, RangeRule.SLICE.appliedTo(partly(PartlyKnownText::cut, this::slice)));
        texts.method("substr", 2, RangeRule.COUNTED_SLICE.appliedTo(this::substr));
        texts.method("substring", 2, RangeRule.SLICE.appliedTo(partly(PartlyKnownText::cut, this::substring)));
        texts.method("toWellFormed", 0, call -> paid(wellFormed(text(call))));
        texts.method("trim", 0, partly(PartlyKnownText::trim, call -> paid(JsString.trim(text(call)))));
        texts.method("trimStart", 0, call -> paid(trimStart(text(call))));
        texts.method("trimEnd", 0, call -> paid(trimEnd(text(call))));
        texts.method("toLocaleLowerCase", 0, call -> paid(LowerCase.of(chargedText(call), localeOf(call))));
        texts.method("toLocaleUpperCase", 0, call -> paid(chargedText(call).toUpperCase(localeOf(call))));
        texts.method(
                "toLowerCase",
                0,
                RangeRule.KEEPS_CHANCE.appliedTo(partly(PartlyKnownText::toLowerCase, this::toLowerCase)));
        texts.method(
                "toUpperCase",
                0,
                RangeRule.KEEPS_CHANCE.appliedTo(partly(PartlyKnownText::toUpperCase, this::toUpperCase)));
        html(texts, "anchor", "a", "name");
        html(texts, "big", "big", null);
        html(texts, "blink", "blink", null);
        html(texts, "bold", "b", null);
        html(texts, "fixed", "tt", null);
        html(texts, "fontcolor", "font", "color");
        html(texts, "fontsize", "font", "size");
        html(texts, "italics", "i", null);
        html(texts, "link", "a", "href");
        html(texts, "small", "small", null);
        html(texts, "strike", "strike", null);
        html(texts, "sub", "sub", null);
        html(texts, "sup", "sup", null);

        Members numbers = members.pure(UnknownType.NUMBER);
        numbers.method("charCodeAt", 1, partly(PartlyKnownText::charCodeAt, StringMethods::charCodeAt));
        numbers.method("codePointAt", 1, Domain.partial(StringMethods::codePointAt));
        numbers.method(
                "indexOf", 1, RangeRule.POSITION.appliedTo(partly(PartlyKnownText::indexOf, this::firstIndexOf)));
        numbers.method("lastIndexOf", 1, RangeRule.POSITION.appliedTo(this::lastIndexOf));
        numbers.method(
                "localeCompare",
                1,
                RangeRule.SIGN.appliedTo(call ->
                        Collation.compare(call, text(call), call.argument(0).toStr())));

        Members tests = members.pure(UnknownType.BOOLEAN);
        tests.method("endsWith", 1, partly(PartlyKnownText::endsWith, this::endsWith));
        tests.method("includes", 1, partly(PartlyKnownText::includes, this::includes));
        tests.method("startsWith", 1, partly(PartlyKnownText::startsWith, this::startsWith));
        tests.method("isWellFormed", 0, call -> isWellFormed(text(call)));
    }

    /** The same body, except that the rule answers first when the receiver is only partly known. */
    private static Native partly(PartlyKnownText.Rule rule, Native body) {
        return call -> {
            Value partial = call.self() instanceof Unknown ? PartlyKnownText.apply(call, rule) : null;
            return partial != null ? partial : body.call(call);
        };
    }

    private static Native upToLongest(Native body) {
        return Domain.within(Double.NEGATIVE_INFINITY, JsString.MAX_LENGTH, body);
    }

    private static String text(Call call) {
        return StringClass.coercibleReceiver(call).toStr();
    }

    /** A new string, with its memory charged to the budget. */
    private Value paid(String result) {
        realm.run.budget.allocate(result.length());
        return JsString.of(result);
    }

    private static Value at(Call call) {
        String text = text(call);
        int index = (int) Arguments.relativeIndex(call.argument(0), text.length());
        return index < 0 ? Undefined.VALUE : JsString.of(text.substring(index, index + 1));
    }

    private static Value charAt(Call call) {
        String text = text(call);
        int index = indexIn(text, Arguments.integer(call.argument(0)));
        return index < 0 ? JsString.EMPTY : JsString.of(text.substring(index, index + 1));
    }

    private static Value charCodeAt(Call call) {
        Value code = call.self() instanceof Unknown self ? UnknownText.printableCodeAt(self, call.argument(0)) : null;
        if (code != null) {
            return code;
        }
        String text = text(call);
        int index = indexIn(text, call.argument(0).toInteger());
        return index < 0 ? JsNumber.NAN : JsNumber.of((long) text.charAt(index));
    }

    private static Value codePointAt(Call call) {
        String text = text(call);
        int index = indexIn(text, call.argument(0).toInteger());
        return index < 0 ? Undefined.VALUE : JsNumber.of(text.codePointAt(index));
    }

    private Value slice(Call call) {
        String text = text(call);
        int start = (int) Arguments.position(call.argument(0), text.length(), 0);
        int end = (int) Arguments.position(call.argument(1), text.length(), text.length());
        return paid(text.substring(start, Math.max(start, end)));
    }

    private Value substring(Call call) {
        String text = text(call);
        int start = clamped(call.argument(0), text, 0);
        int end = clamped(call.argument(1), text, text.length());
        return paid(text.substring(Math.min(start, end), Math.max(start, end)));
    }

    private Value substr(Call call) {
        String text = text(call);
        int start = (int) Arguments.position(call.argument(0), text.length(), 0);
        int count = clamped(call.argument(1), text, text.length());
        return paid(text.substring(start, Math.min(text.length(), start + count)));
    }

    private static int indexIn(String text, double index) {
        return index >= 0 && index < text.length() ? (int) index : -1;
    }

    private static int clamped(Value position, String text, int fallback) {
        return position.isUndefined() ? fallback : (int) Math.max(0, Math.min(position.toInteger(), text.length()));
    }

    /** Finds the text, paying for each place where it might start. */
    static int indexOf(Realm realm, String text, String sought, int from) {
        if (sought.isEmpty()) {
            return from <= text.length() ? from : -1;
        }
        for (int start = from; ; start++) {
            int candidate = text.indexOf(sought.charAt(0), start);
            realm.run.budget.charge(
                    ((candidate < 0 ? text.length() : candidate) - start + sought.length()) / CHARACTERS_PER_STEP + 1);
            if (candidate < 0 || text.startsWith(sought, candidate)) {
                return candidate;
            }
            start = candidate;
        }
    }

    private Value firstIndexOf(Call call) {
        String text = text(call);
        return JsNumber.of(indexOf(realm, text, call.argument(0).toStr(), clamped(call.argument(1), text, 0)));
    }

    private Value lastIndexOf(Call call) {
        String text = text(call);
        String sought = call.argument(0).toStr();
        double from = call.argument(1).toNumber();
        realm.run.budget.charge(text.length() * (1L + sought.length() / CHARACTERS_PER_STEP) / CHARACTERS_PER_STEP);
        return JsNumber.of(text.lastIndexOf(sought, Double.isNaN(from) ? text.length() : (int) Math.max(0, from)));
    }

    private Value includes(Call call) {
        String text = text(call);
        return JsBoolean.of(indexOf(realm, text, sought(call), clamped(call.argument(1), text, 0)) >= 0);
    }

    private Value startsWith(Call call) {
        String text = text(call);
        return JsBoolean.of(text.startsWith(sought(call), clamped(call.argument(1), text, 0)));
    }

    private Value endsWith(Call call) {
        String text = text(call);
        String sought = sought(call);
        return JsBoolean.of(text.startsWith(sought, clamped(call.argument(1), text, text.length()) - sought.length()));
    }

    private String sought(Call call) {
        if (JsRegExp.isRegExp(call.argument(0))) {
            throw Thrown.typeError(
                    "First argument to String.prototype." + call.name() + " must not be a regular expression");
        }
        String sought = call.argument(0).toStr();
        realm.run.budget.charge(sought.length() / CHARACTERS_PER_STEP);
        return sought;
    }

    private Value toLowerCase(Call call) {
        return paid(LowerCase.of(chargedText(call), Locale.ROOT));
    }

    private Value toUpperCase(Call call) {
        return paid(chargedText(call).toUpperCase(Locale.ROOT));
    }

    /**
     * The receiver, paid for before its case or form is changed. The JDK passes over the whole text again for each
     * combining mark, and for each letter whose other case is longer or contextual.
     */
    private String chargedText(Call call) {
        String text = text(call);
        if (text.length() > SHORT_TEXT) {
            long special = text.chars()
                    .filter(unit -> unit == 'Σ'
                            || unit == 'İ'
                            || Character.getType(unit) == Character.NON_SPACING_MARK
                            || (Character.isLowerCase(unit) && Character.toUpperCase(unit) == unit))
                    .count();
            realm.run.budget.charge(special * text.length() / (4 * CHARACTERS_PER_STEP));
        }
        return text;
    }

    private static Locale localeOf(Call call) {
        return Locales.isPlainEnglish(call, 0)
                ? Locale.US
                : Locale.forLanguageTag(call.argument(0).toStr());
    }

    private static String trimStart(String text) {
        return text.substring(trimmedStart(text));
    }

    private static String trimEnd(String text) {
        return JsString.trim(text).isEmpty() ? "" : text.substring(0, trimmedStart(text)) + JsString.trim(text);
    }

    private static int trimmedStart(String text) {
        int start = 0;
        while (start < text.length() && JsString.isSpace(text.charAt(start))) {
            start++;
        }
        return start;
    }

    private Value pad(Call call, boolean atStart) {
        String text = text(call);
        String padding = padding(text, call.argument(0), call.argument(1));
        return paid(atStart ? padding + text : text + padding);
    }

    private String padding(String text, Value width, Value filler) {
        long missing = width.toLength() - text.length();
        String fill = missing <= 0 ? "" : filler.isUndefined() ? " " : filler.toStr();
        if (fill.isEmpty()) {
            return "";
        }
        TextBuilder.reserve(realm, (double) (missing + text.length()));
        return fill.repeat((int) missing / fill.length()) + fill.substring(0, (int) missing % fill.length());
    }

    private String repeat(String text, Value times) {
        double count = times.toInteger();
        if (count < 0 || Double.isInfinite(count)) {
            throw Thrown.rangeError("Invalid count value"
                    + (realm.has(LibraryChange.REPEAT_ERROR_SHOWS_COUNT) ? ": " + times.describe() : ""));
        }
        TextBuilder.reserve(realm, count * text.length());
        return text.repeat((int) count);
    }

    private static String normalize(String text, Value requested) {
        String form = requested.isUndefined() ? "NFC" : requested.toStr();
        if (!List.of("NFC", "NFD", "NFKC", "NFKD").contains(form)) {
            throw Thrown.rangeError("The normalization form should be one of NFC, NFD, NFKC, NFKD.");
        }
        return Normalizer.normalize(text, Normalizer.Form.valueOf(form));
    }

    private Value isWellFormed(String text) {
        return JsBoolean.of(wellFormed(text).equals(text));
    }

    private String wellFormed(String text) {
        realm.run.budget.allocate(4L * text.length());
        int[] codePoints = text.codePoints()
                .map(character -> Character.getType(character) == Character.SURROGATE ? 0xFFFD : character)
                .toArray();
        return new String(codePoints, 0, codePoints.length);
    }

    /** Defines a method that wraps the text in a tag: https://tc39.es/ecma262/#sec-createhtml */
    private void html(Members members, String name, String tag, @Nullable String attribute) {
        members.method(name, attribute == null ? 0 : 1, call -> {
            String text = text(call);
            String setting = attribute == null
                    ? ""
                    : " " + attribute + "=\"" + call.argument(0).toStr().replace("\"", "&quot;") + "\"";
            return paid("<" + tag + setting + ">" + text + "</" + tag + ">");
        });
    }
}
