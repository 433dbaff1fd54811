package predictorder.analyzer.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The sentences of one language. The key {@code promise.await} is read from {@code wording/promise.en.properties}, so
 * only the topics in use are loaded. {@code {0}} stands for the first argument; nothing else is special.
 */
public final class Wording {
    private static final int ROOM_FOR_ARGUMENTS = 48;
    private static final Wording ENGLISH = new Wording("en");
    private static final Wording CHINESE = new Wording("zh");

    private final String code;
    private final Map<String, Sentence> sentences = new ConcurrentHashMap<>();

    private Wording(String code) {
        this.code = code;
    }

    public static Wording of(Language language) {
        return language == Language.ZH ? CHINESE : ENGLISH;
    }

    /**
     * An argument that is a {@link Phrase} is put into words too. A {@link Place} fills a "line {0}" as a whole, since
     * its file and package go around those words.
     */
    public String text(String key, Object... arguments) {
        Sentence sentence = sentenceOf(key);
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] instanceof Place) {
                sentence = Sentence.of(sentence.pattern.replace(text("run.line", "{" + i + "}"), "{" + i + "}"));
            }
        }
        if (sentence.slots.length == 0) {
            return withUnknownsNamed(sentence.pattern);
        }
        StringBuilder text = new StringBuilder(sentence.pattern.length() + ROOM_FOR_ARGUMENTS);
        for (int i = 0; i < sentence.slots.length; i++) {
            Object given = arguments[sentence.slots[i]];
            Object argument = given instanceof Place place ? place.title() : given;
            appendSpaced(text, sentence.pieces[i]);
            appendSpaced(text, argument instanceof Phrase phrase ? text(phrase) : String.valueOf(argument));
        }
        appendSpaced(text, sentence.pieces[sentence.slots.length]);
        return withUnknownsNamed(text.toString());
    }

    /** Translates the ‹names› of unknown values, which a run makes in English. One with no translation stays. */
    public String withUnknownsNamed(String text) {
        if (this == ENGLISH || text.indexOf('‹') < 0) {
            return text;
        }
        StringBuilder named = new StringBuilder();
        int copied = 0;
        for (int close = text.indexOf('›'); close >= 0; close = text.indexOf('›', close + 1)) {
            int start = text.lastIndexOf('‹', close) + 1;
            String key = "value." + text.substring(start, close).replace(' ', '-');
            String name = start > copied ? patternOf(key) : null;
            if (name != null) {
                named.append(text, copied, start).append(name);
                copied = close;
            }
        }
        return named.append(text, copied, text.length()).toString();
    }

    /** Chinese puts a space between its characters and Latin words, and only the filled-in sentence shows where. */
    private void appendSpaced(StringBuilder text, String piece) {
        if (this == CHINESE && !text.isEmpty() && !piece.isEmpty()) {
            char last = text.charAt(text.length() - 1);
            char next = piece.charAt(0);
            if ((Character.isIdeographic(last) && isLatin(next)) || (isLatin(last) && Character.isIdeographic(next))) {
                text.append(' ');
            }
        }
        text.append(piece);
    }

    private static boolean isLatin(char c) {
        return c < 128 && (Character.isLetterOrDigit(c) || c == ')');
    }

    public String text(Phrase phrase) {
        return text(phrase.key(), phrase.arguments().toArray());
    }

    public Set<String> keys(String topic) {
        return new TreeSet<>(Resources.properties(fileOf(topic)).stringPropertyNames());
    }

    public boolean has(String key) {
        return sentences.containsKey(key) || patternOf(key) != null;
    }

    private @Nullable String patternOf(String key) {
        return Resources.property(fileOf(key.substring(0, key.indexOf('.'))), key);
    }

    private Sentence sentenceOf(String key) {
        Sentence sentence = sentences.get(key);
        if (sentence == null) {
            String pattern = patternOf(key);
            if (pattern == null) {
                throw new IllegalArgumentException("no " + code + " wording for " + key);
            }
            sentence = Sentence.of(pattern);
            sentences.put(key, sentence);
        }
        return sentence;
    }

    private String fileOf(String topic) {
        return "/wording/" + topic + "." + code + ".properties";
    }

    /** A pattern, cut at its placeholders. Each slot is the index of the argument that follows the piece. */
    private record Sentence(String pattern, String[] pieces, int[] slots) {
        static Sentence of(String pattern) {
            List<String> pieces = new ArrayList<>();
            int[] slots = new int[pattern.length() / "{0}".length()];
            int copied = 0;
            for (int i = pattern.indexOf('{'); i >= 0; i = pattern.indexOf('{', i + 1)) {
                if (pattern.startsWith("}", i + 2) && Character.isDigit(pattern.charAt(i + 1))) {
                    slots[pieces.size()] = pattern.charAt(i + 1) - '0';
                    pieces.add(pattern.substring(copied, i));
                    copied = i + 3;
                }
            }
            pieces.add(pattern.substring(copied));
            return new Sentence(pattern, pieces.toArray(new String[0]), Arrays.copyOf(slots, pieces.size() - 1));
        }
    }
}
