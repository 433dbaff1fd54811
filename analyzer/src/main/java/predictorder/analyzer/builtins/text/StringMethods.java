package predictorder.analyzer.builtins.text;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.Locales;
import predictorder.analyzer.builtins.support.TextBuilder;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The methods of String.prototype that need only the characters of their receiver. */
final class StringMethods implements Native {
    /** Searching this many characters costs a step. */
    private static final int CHARACTERS_PER_STEP = 32;

    private static final int SHORT_TEXT = 1024;

    private final Realm realm;

    StringMethods(Realm realm) {
        this.realm = realm;
    }

    @Override
    public Value call(Call call) {
        Value partial = call.self() instanceof Unknown ? PartlyKnownText.apply(call) : null;
        if (partial != null) {
            return partial;
        }
        String text = StringClass.coercibleReceiver(call).toStr();
        Value first = call.argument(0);
        return switch (call.name()) {
            case "charCodeAt" -> {
                int index = indexIn(text, first.toInteger());
                yield index < 0 ? JsNumber.NAN : JsNumber.of((long) text.charAt(index));
            }
            case "codePointAt" -> {
                int index = indexIn(text, first.toInteger());
                yield index < 0 ? Undefined.VALUE : JsNumber.of(text.codePointAt(index));
            }
            case "charAt" -> {
                int index = indexIn(text, Arguments.integer(first));
                yield index < 0 ? JsString.EMPTY : JsString.of(text.substring(index, index + 1));
            }
            case "at" -> {
                int index = (int) Arguments.relativeIndex(first, text.length());
                yield index < 0 ? Undefined.VALUE : JsString.of(text.substring(index, index + 1));
            }
            case "indexOf" -> JsNumber.of(indexOf(realm, text, first.toStr(), clamped(call.argument(1), text, 0)));
            case "lastIndexOf" ->
                JsNumber.of(lastIndexOf(text, first.toStr(), call.argument(1).toNumber()));
            case "includes", "startsWith", "endsWith" -> JsBoolean.of(contains(call, text));
            case "isWellFormed" -> JsBoolean.of(wellFormed(text).equals(text));
            case "localeCompare" -> Collation.compare(call, text, first.toStr());
            default -> {
                String result = transform(call, text);
                realm.run.budget.allocate(result.length());
                yield JsString.of(result);
            }
        };
    }

    private String transform(Call call, String text) {
        Value first = call.argument(0);
        Value second = call.argument(1);
        return switch (call.name()) {
            case "slice" -> {
                int start = (int) Arguments.position(first, text.length(), 0);
                yield text.substring(
                        start, Math.max(start, (int) Arguments.position(second, text.length(), text.length())));
            }
            case "substring" -> {
                int start = clamped(first, text, 0);
                int end = clamped(second, text, text.length());
                yield text.substring(Math.min(start, end), Math.max(start, end));
            }
            case "substr" -> {
                int start = (int) Arguments.position(first, text.length(), 0);
                yield text.substring(start, Math.min(text.length(), start + clamped(second, text, text.length())));
            }
            case "toLowerCase" -> chargedForSpecialLetters(text).toLowerCase(Locale.ROOT);
            case "toUpperCase" -> chargedForSpecialLetters(text).toUpperCase(Locale.ROOT);
            case "toLocaleLowerCase" -> chargedForSpecialLetters(text).toLowerCase(localeOf(call));
            case "toLocaleUpperCase" -> chargedForSpecialLetters(text).toUpperCase(localeOf(call));
            case "trim" -> JsString.trim(text);
            case "trimStart" -> text.substring(trimmedStart(text));
            case "trimEnd" ->
                JsString.trim(text).isEmpty() ? "" : text.substring(0, trimmedStart(text)) + JsString.trim(text);
            case "padStart" -> padding(text, first, second) + text;
            case "padEnd" -> text + padding(text, first, second);
            case "repeat" -> repeat(text, first);
            case "normalize" -> normalize(chargedForSpecialLetters(text), first.isUndefined() ? "NFC" : first.toStr());
            case "toWellFormed" -> wellFormed(text);
            default -> html(call.name(), text, first);
        };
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

    private int lastIndexOf(String text, String sought, double from) {
        realm.run.budget.charge(text.length() * (1L + sought.length() / CHARACTERS_PER_STEP) / CHARACTERS_PER_STEP);
        return text.lastIndexOf(sought, Double.isNaN(from) ? text.length() : (int) Math.max(0, from));
    }

    private boolean contains(Call call, String text) {
        if (JsRegExp.isRegExp(call.argument(0))) {
            throw Thrown.typeError(
                    "First argument to String.prototype." + call.name() + " must not be a regular expression");
        }
        String sought = call.argument(0).toStr();
        realm.run.budget.charge(sought.length() / CHARACTERS_PER_STEP);
        return switch (call.name()) {
            case "startsWith" -> text.startsWith(sought, clamped(call.argument(1), text, 0));
            case "endsWith" ->
                text.startsWith(sought, clamped(call.argument(1), text, text.length()) - sought.length());
            default -> indexOf(realm, text, sought, clamped(call.argument(1), text, 0)) >= 0;
        };
    }

    /** The JDK makes a pass for each combining mark, and each letter whose other case is longer or contextual. */
    private String chargedForSpecialLetters(String text) {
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

    private static int trimmedStart(String text) {
        int start = 0;
        while (start < text.length() && JsString.isSpace(text.charAt(start))) {
            start++;
        }
        return start;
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
            throw Thrown.rangeError(
                    "Invalid count value" + (realm.run.runtime.isNodeBefore(20) ? "" : ": " + times.describe()));
        }
        TextBuilder.reserve(realm, count * text.length());
        return text.repeat((int) count);
    }

    private static String normalize(String text, String form) {
        if (!List.of("NFC", "NFD", "NFKC", "NFKD").contains(form)) {
            throw Thrown.rangeError("The normalization form should be one of NFC, NFD, NFKC, NFKD.");
        }
        return Normalizer.normalize(text, Normalizer.Form.valueOf(form));
    }

    private String wellFormed(String text) {
        realm.run.budget.allocate(4L * text.length());
        int[] codePoints = text.codePoints()
                .map(character -> Character.getType(character) == Character.SURROGATE ? 0xFFFD : character)
                .toArray();
        return new String(codePoints, 0, codePoints.length);
    }

    /** https://tc39.es/ecma262/#sec-createhtml */
    private static String html(String method, String text, Value value) {
        String[] element = switch (method) {
            case "anchor" -> new String[] {"a", "name"};
            case "link" -> new String[] {"a", "href"};
            case "fontcolor", "fontsize" -> new String[] {"font", method.substring("font".length())};
            case "bold", "italics" -> new String[] {method.substring(0, 1)};
            case "fixed" -> new String[] {"tt"};
            default -> new String[] {method};
        };
        String attribute = element.length == 1
                ? ""
                : " " + element[1] + "=\"" + value.toStr().replace("\"", "&quot;") + "\"";
        return "<" + element[0] + attribute + ">" + text + "</" + element[0] + ">";
    }
}
