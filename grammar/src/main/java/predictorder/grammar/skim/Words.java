package predictorder.grammar.skim;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words of one text, found without making a string for each mention. */
final class Words {
    private static final Map<String, Token> KEYWORDS = keywords();
    private static final Set<String> SPECIAL = new HashSet<>(List.of(
            "eval", "arguments", "implements", "interface", "package", "private", "protected", "public", "static"));

    private final @Nullable Word[] buckets;

    Words(int textLength) {
        buckets = new Word[Integer.highestOneBit(textLength / 32 + 16)];
    }

    private static Map<String, Token> keywords() {
        Map<String, Token> keywords = new HashMap<>();
        for (Token token : Token.values()) {
            if (token.compareTo(Token.AWAIT) >= 0) {
                keywords.put(token.name().toLowerCase(Locale.ROOT), token);
            }
        }
        for (String literal : List.of("null", "true", "false")) {
            keywords.put(literal, Token.LITERAL);
        }
        keywords.put("typeof", Token.PREFIX);
        keywords.put("void", Token.PREFIX);
        keywords.put("instanceof", Token.INFIX);
        return keywords;
    }

    Word find(char[] chars, int start, int end, int hash) {
        int bucket = (hash ^ (hash >>> 12)) & (buckets.length - 1);
        for (Word word = buckets[bucket]; word != null; word = word.next) {
            if (word.hash == hash && word.isSpelled(chars, start, end)) {
                return word;
            }
        }
        Word word = new Word(Arrays.copyOfRange(chars, start, end), hash);
        word.token = chars[start] == '#' ? Token.PRIVATE_NAME : KEYWORDS.getOrDefault(word.text, Token.NAME);
        word.isSpecial = SPECIAL.contains(word.text);
        word.next = buckets[bucket];
        buckets[bucket] = word;
        return word;
    }
}
