package predictorder.grammar.syntax;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A named text. Offsets count UTF-16 units from 0; lines and columns start at 1. */
public final class SourceFile {
    private final String name;
    private final String text;
    private final int firstLine;
    private final BitSet replaced;
    private final @Nullable Embedding embedding;
    private final @Nullable Import imported;
    private final Dialect dialect;
    private volatile int @Nullable [] lineStarts;

    /** Where each offset of a text is written in another file. */
    private record Embedding(SourceFile host, IntUnaryOperator offsets) {}

    private record Import(String shortName, @Nullable String packageName) {}

    public SourceFile(String name, String text) {
        this(name, text, 1, new BitSet(), null, null, Dialect.ofFile(name));
    }

    private SourceFile(
            String name,
            String text,
            int firstLine,
            BitSet replaced,
            @Nullable Embedding embedding,
            @Nullable Import imported,
            Dialect dialect) {
        this.name = name;
        this.text = text;
        this.firstLine = firstLine;
        this.replaced = replaced;
        this.embedding = embedding;
        this.imported = imported;
        this.dialect = dialect;
    }

    /**
     * The one place where a file's bytes become text. They are UTF-8, and a byte order mark is no part of the text.
     * Bytes that are not UTF-8 read as U+FFFD, as in Node, and {@link #nextReplaced} tells where they are.
     */
    public static SourceFile decode(String name, byte[] bytes) {
        String plain = Utf8Decoder.text(bytes);
        if (plain.indexOf('\uFFFD') < 0) {
            return new SourceFile(name, plain.startsWith("\uFEFF") ? plain.substring(1) : plain);
        }
        CharsetDecoder strict = new Utf8Decoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        BitSet replaced = new BitSet();
        for (CoderResult result = strict.decode(in, out, true);
                result.isError();
                result = strict.decode(in, out, true)) {
            replaced.set(out.position());
            out.put('\uFFFD');
            in.position(in.position() + result.length());
        }
        int start = out.position() > 0 && out.get(0) == '\uFEFF' ? 1 : 0;
        int end = out.position();
        return new SourceFile(
                name,
                new String(out.array(), start, end - start),
                1,
                replaced.get(start, end),
                null,
                null,
                Dialect.ofFile(name));
    }

    /** Whole lines of a document, such as a code block, which keep their numbers. */
    public static SourceFile fromLine(int firstLine, String name, String text) {
        return new SourceFile(name, text, firstLine, new BitSet(), null, null, Dialect.ofFile(name));
    }

    /** A text that is written in this file in another form. Its lines and columns are those of this file. */
    public SourceFile embed(String embedded, IntUnaryOperator offsetsHere) {
        return new SourceFile(
                name, embedded, 1, new BitSet(), new Embedding(this, offsetsHere), imported, Dialect.JAVASCRIPT);
    }

    /** The file that it is embedded in, or itself. */
    public SourceFile asWritten() {
        return embedding == null ? this : embedding.host().asWritten();
    }

    /** The same text as a file that the entry loads, which may be of an installed package. */
    public SourceFile imported(String shortName, @Nullable String owner) {
        return new SourceFile(name, text, firstLine, replaced, embedding, new Import(shortName, owner), dialect);
    }

    /** How a sentence calls it: from the entry's folder, or from its package's name on. Null for the entry. */
    public @Nullable String shortName() {
        return imported == null ? null : imported.shortName();
    }

    /** The same text in a language that its name does not tell. */
    public SourceFile in(Dialect other) {
        return new SourceFile(name, text, firstLine, replaced, embedding, imported, other);
    }

    public boolean hasModuleExtension() {
        return name.endsWith(".mjs") || name.endsWith(".mts");
    }

    public boolean hasCommonJsExtension() {
        return name.endsWith(".cjs") || name.endsWith(".cts");
    }

    public Dialect dialect() {
        return dialect;
    }

    /** The installed package that it belongs to, such as {@code @scope/name}; null if it is the user's. */
    public @Nullable String packageName() {
        return imported == null ? null : imported.packageName();
    }

    public boolean isInPackage() {
        return packageName() != null;
    }

    /** The first offset from this one on that stands for bytes which are not UTF-8, or -1. */
    public int nextReplaced(int from) {
        return replaced.nextSetBit(from);
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public int lineOf(int offset) {
        if (embedding != null) {
            return embedding.host().lineOf(embedding.offsets().applyAsInt(offset));
        }
        int found = Arrays.binarySearch(lineStarts(), offset);
        return firstLine + (found >= 0 ? found : -found - 2);
    }

    public int columnOf(int offset) {
        if (embedding != null) {
            return embedding.host().columnOf(embedding.offsets().applyAsInt(offset));
        }
        return offset - lineStarts()[lineOf(offset) - firstLine] + 1;
    }

    /** The text of a line without its line break, or nothing if there is no such line. */
    public String line(int number) {
        if (embedding != null) {
            return embedding.host().line(number);
        }
        int[] starts = lineStarts();
        int index = number - firstLine;
        if (index < 0 || index >= starts.length) {
            return "";
        }
        int start = starts[index];
        int end = index + 1 < starts.length ? starts[index + 1] : text.length();
        while (end > start && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Lines end where editors end them, so U+2028 and U+2029 do not count. */
    private int[] lineStarts() {
        int[] known = lineStarts;
        if (known != null) {
            return known;
        }
        int[] starts = new int[64];
        int count = 1;
        String plain =
                text.indexOf('\r') < 0 ? text : text.replace("\r\n", " \n").replace('\r', '\n');
        for (int end = plain.indexOf('\n'); end >= 0; end = plain.indexOf('\n', end + 1)) {
            if (count == starts.length) {
                starts = Arrays.copyOf(starts, count * 2);
            }
            starts[count++] = end + 1;
        }
        known = Arrays.copyOf(starts, count);
        lineStarts = known;
        return known;
    }
}
