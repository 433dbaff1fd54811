package predictorder.grammar.typescript;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The changes to a text: blanks, which move nothing, and rewrites. Quiet reading makes none. */
final class Edits {
    /** In the order in which those at one offset apply. */
    private enum Kind {
        /** Text that belongs to what ends here. */
        APPEND,
        /** Text that belongs to what starts here. The one made last goes first, since it encloses the others. */
        PREPEND,
        /** A name that the replacement at this offset continues. */
        IMPLY,
        REPLACE,
        /** A replacement after which the output is set aside. */
        HOLD,
        /** A replacement that is the last of what is set aside. */
        RESUME,
        /** A replacement that follows what was set aside last. */
        RELEASE
    }

    private record Edit(Kind kind, int start, int end, String text, int rank) {}

    private final Tokens in;
    private final char[] blanked;
    private final List<Edit> rewrites = new ArrayList<>();
    private final List<MappedText.Piece> prologue = new ArrayList<>();
    private int lastBlank;

    Edits(String text, Tokens in) {
        this.in = in;
        this.blanked = text.toCharArray();
    }

    void blank(int start, int end) {
        if (!in.isQuiet()) {
            lastBlank = start;
            for (int at = start; at < end; at++) {
                if (!TokenScanner.isLineBreak(blanked[at]) && blanked[at] != '\t') {
                    blanked[at] = ' ';
                }
            }
        }
    }

    void blank(Lexeme token) {
        blank(token.start(), token.end());
    }

    /** For an offset inside a token. */
    boolean isBlanked(int at) {
        return blanked[at] == ' ';
    }

    void overwrite(int at, char c) {
        if (!in.isQuiet()) {
            blanked[at] = c;
        }
    }

    /** Puts a semicolon where the last blank starts. */
    void terminate() {
        overwrite(lastBlank, ';');
    }

    void append(int at, String text) {
        add(Kind.APPEND, at, at, text);
    }

    void prepend(int at, String text) {
        add(Kind.PREPEND, at, at, text);
    }

    /** Adds text that goes before all the code, and stands for a range of it. */
    void hoist(MappedText.Piece piece) {
        prologue.add(piece);
    }

    void imply(int at, String text) {
        add(Kind.IMPLY, at, at, text);
    }

    void replace(int start, int end, String text) {
        add(Kind.REPLACE, start, end, text);
    }

    void replace(Lexeme token, String text) {
        replace(token.start(), token.end(), text);
    }

    /** Replaces a range, and sets aside the output from there to the matching {@link #resume}. */
    void hold(int start, int end, String text) {
        add(Kind.HOLD, start, end, text);
    }

    void resume(int start, int end, String text) {
        add(Kind.RESUME, start, end, text);
    }

    /** Replaces a range with what was set aside last, followed by a text. */
    void release(int start, int end, String text) {
        add(Kind.RELEASE, start, end, text);
    }

    private void add(Kind kind, int start, int end, String text) {
        if (!in.isQuiet()) {
            rewrites.add(new Edit(kind, start, end, text, kind == Kind.PREPEND ? -rewrites.size() : rewrites.size()));
        }
    }

    String blanked() {
        return new String(blanked);
    }

    MappedText apply() {
        rewrites.sort((a, b) -> a.start != b.start
                ? Integer.compare(a.start, b.start)
                : a.kind != b.kind ? a.kind.compareTo(b.kind) : Integer.compare(a.rank, b.rank));
        Deque<List<MappedText.Piece>> interrupted = new ArrayDeque<>();
        Deque<List<MappedText.Piece>> held = new ArrayDeque<>();
        List<MappedText.Piece> output = new ArrayList<>(prologue);
        int copied = in.scanner.startOfCode();
        for (Edit edit : rewrites) {
            output.add(new MappedText.Piece(copied, edit.start, null));
            copied = edit.end;
            if (edit.kind == Kind.HOLD) {
                interrupted.push(output);
                output = new ArrayList<>();
            } else if (edit.kind == Kind.RELEASE) {
                output.addAll(held.pop());
            }
            output.add(new MappedText.Piece(edit.start, edit.end, edit.text));
            if (edit.kind == Kind.RESUME) {
                held.push(output);
                output = interrupted.pop();
            }
        }
        output.add(new MappedText.Piece(copied, blanked.length, null));
        return new MappedText(blanked, output);
    }
}
