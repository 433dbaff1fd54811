package predictorder.analyzer.builtins.regexp;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownText;

/** A regular expression. */
public final class JsRegExp extends JsObject {
    static final JsString LAST_INDEX = JsString.of("lastIndex");

    CompiledPattern pattern;

    /** Whether the program has defined a property on it, which may hide a flag's getter. */
    boolean redefined;

    /** The real source, if that is unknown. The pattern then only holds the flags. */
    private @Nullable Unknown unknownSource;

    JsRegExp(JsObject prototype, CompiledPattern pattern) {
        super(prototype);
        this.pattern = pattern;
        put(LAST_INDEX, JsNumber.of(0), Property.WRITABLE);
    }

    /** Makes it one that can be kept and passed around, and stops the run when it is looked into. */
    JsRegExp withUnknownSource(Unknown source) {
        unknownSource = source;
        deferInstall();
        return this;
    }

    @Override
    protected void install() {
        requireKnownSource();
    }

    private void requireKnownSource() {
        if (unknownSource != null) {
            throw Stop.unsupported("RegExp(" + unknownSource.what() + ")");
        }
    }

    /** https://tc39.es/ecma262/#sec-isregexp */
    public static boolean isRegExp(Value value) {
        if (!(value instanceof JsObject object)) {
            return false;
        }
        Value matcher = object.get(JsSymbol.MATCH);
        return matcher.isUndefined() ? object instanceof JsRegExp : matcher.isTruthy();
    }

    /** Whether every text with this end has a match. The end's first character is left for {@code ^} and {@code \b} to see. */
    public boolean matchesWhateverPrecedes(Realm realm, String end) {
        boolean isPlain = !redefined
                && getPrototype() == realm.prototype(Intrinsic.REGEXP)
                && !pattern.hasFlag('g')
                && !pattern.hasFlag('y');
        boolean looksBehind = source().contains("(?<=") || source().contains("(?<!");
        return isPlain && !looksBehind && !end.isEmpty() && pattern.match(end, 1, realm.run.budget) != null;
    }

    /** Whether replacing with it is sure to leave a partly known text, and its own position, as they are. */
    public boolean leavesAlone(Realm realm, Unknown text) {
        return RegExpClass.of(realm).isPlain(this)
                && get(LAST_INDEX).equals(JsNumber.of(0))
                && (UnknownText.isPrintable(text)
                        ? !pattern.mayMatchPrintable()
                        : Boolean.FALSE.equals(DigitBlindSearch.finds(realm, pattern, text)));
    }

    /** The pattern, escaped as a literal would spell it. */
    public String source() {
        requireKnownSource();
        StringBuilder literal = new StringBuilder();
        boolean inClass = false;
        boolean escaped = false;
        for (int i = 0; i < pattern.source.length(); i++) {
            char unit = pattern.source.charAt(i);
            String spelled = switch (unit) {
                case '\n' -> "n";
                case '\r' -> "r";
                case 0x2028, 0x2029 -> "u" + Integer.toHexString(unit);
                default -> unit == '/' && !inClass ? "/" : "";
            };
            literal.append(spelled.isEmpty() ? String.valueOf(unit) : escaped ? spelled : "\\" + spelled);
            inClass = escaped ? inClass : unit == '[' || (inClass && unit != ']');
            escaped = !escaped && unit == '\\';
        }
        return literal.isEmpty() ? "(?:)" : literal.toString();
    }

    /** The flags in alphabetical order. */
    public String flags() {
        char[] flags = pattern.flags.toCharArray();
        Arrays.sort(flags);
        return new String(flags);
    }

    @Override
    public boolean define(Key key, Property change) {
        redefined = true;
        return super.define(key, change);
    }

    @Override
    public String describe() {
        return "[object RegExp]";
    }
}
