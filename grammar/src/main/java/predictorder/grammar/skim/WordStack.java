package predictorder.grammar.skim;

import java.util.Arrays;
import java.util.List;

/** Words of the scopes that are open, the innermost last. A scope's own are those from some index on. */
final class WordStack {
    Word[] words = new Word[32];
    int size;

    void push(Word word) {
        if (size == words.length) {
            words = Arrays.copyOf(words, size * 2);
        }
        words[size++] = word;
    }

    Word pop() {
        return words[--size];
    }

    /** Marks the words from an index on. True if one of them had the mark already. */
    boolean mark(int from, int mark) {
        boolean repeats = false;
        for (int i = from; i < size; i++) {
            repeats |= words[i].mark == mark;
            words[i].mark = mark;
        }
        return repeats;
    }

    boolean hasMarked(int from, int mark) {
        for (int i = from; i < size; i++) {
            if (words[i].mark == mark) {
                return true;
            }
        }
        return false;
    }

    /** From an index on, keeps one of each word that lacks the mark. */
    void keepUnmarked(int from, int mark) {
        int kept = from;
        for (int i = from; i < size; i++) {
            Word word = words[i];
            if (word.mark != mark) {
                word.mark = mark;
                words[kept++] = word;
            }
        }
        size = kept;
    }

    List<String> texts(int from) {
        String[] texts = new String[size - from];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = words[from + i].text;
        }
        return Arrays.asList(texts);
    }
}
