package predictorder.javascript.patch;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import predictorder.cli.terminal.CommandOutput;

/** Lets the engine encode. TeaVM's encoder cannot be told to write U+FFFD for a lone surrogate. */
public final class Utf8Writer extends Writer {
    private static final int MOST_HELD = 1 << 16;

    private final OutputStream out;
    private final StringBuilder held = new StringBuilder();

    private Utf8Writer(OutputStream out) {
        this.out = out;
    }

    @Replaces(CommandOutput.class)
    public static Writer utf8(OutputStream out) {
        return new Utf8Writer(out);
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        held.append(text, offset, length);
        if (held.length() > MOST_HELD && !Character.isHighSurrogate(held.charAt(held.length() - 1))) {
            flush();
        }
    }

    @Override
    public void flush() throws IOException {
        out.write(Encodings.utf8(held.toString()));
        held.setLength(0);
    }

    @Override
    public void close() throws IOException {
        flush();
    }
}
