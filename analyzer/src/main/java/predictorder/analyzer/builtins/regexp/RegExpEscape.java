package predictorder.analyzer.builtins.regexp;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** https://tc39.es/ecma262/#sec-regexp.escape */
final class RegExpEscape {
    private RegExpEscape() {}

    static String escape(Value text) {
        if (!(Arguments.known(text) instanceof JsString)) {
            throw Thrown.typeError("RegExp.escape: input argument must be a string");
        }
        StringBuilder escaped = new StringBuilder();
        text.toStr().codePoints().forEach(character -> escaped.append(escape(character, escaped.isEmpty())));
        return escaped.toString();
    }

    private static String escape(int character, boolean first) {
        if ("^$\\.*+?()[]{}|/".indexOf(character) >= 0) {
            return "\\" + (char) character;
        }
        if (character >= '\t' && character <= '\r') {
            return "\\" + "tnvfr".charAt(character - '\t');
        }
        boolean inHex = (first && character < 128 && Character.isLetterOrDigit(character))
                || ",-=<>#&!%:;@~'`\"".indexOf(character) >= 0
                || (Character.isBmpCodePoint(character)
                        && (JsString.isSpace((char) character) || Character.isSurrogate((char) character)));
        return inHex
                ? String.format(character < 256 ? "\\x%02x" : "\\u%04x", character)
                : Character.toString(character);
    }
}
