package predictorder.analyzer.builtins.text;

import java.util.Locale;
import predictorder.grammar.regexp.UnicodeProperties;

/** Lower case by Unicode's rules. The JDK finds a final sigma by word boundaries instead, which differs in "Α-Σ" or "Α1Σ". */
final class LowerCase {
    /** The one letter whose lower case depends on its neighbours in every language. */
    static final char SIGMA = 'Σ';

    private LowerCase() {}

    static String of(String text, Locale locale) {
        if (text.indexOf(SIGMA) < 0) {
            return text.toLowerCase(locale);
        }
        int[] points = text.codePoints().toArray();
        StringBuilder settled = new StringBuilder(text.length());
        for (int i = 0; i < points.length; i++) {
            if (points[i] == SIGMA) {
                settled.append(meetsCasedLetter(points, i, -1) && !meetsCasedLetter(points, i, 1) ? 'ς' : 'σ');
            } else {
                settled.appendCodePoint(points[i]);
            }
        }
        return settled.toString().toLowerCase(locale);
    }

    /** Looks past accents, apostrophes and the like. */
    private static boolean meetsCasedLetter(int[] points, int from, int direction) {
        for (int i = from + direction; i >= 0 && i < points.length; i += direction) {
            if (!UnicodeProperties.has("Case_Ignorable", points[i])) {
                return UnicodeProperties.has("Cased", points[i]);
            }
        }
        return false;
    }
}
