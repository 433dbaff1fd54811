package predictorder.analyzer.node.http;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.net.NetworkChange;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.web.data.Bytes;

/** Cuts the data of a connection into messages: https://www.rfc-editor.org/rfc/rfc9112#section-6.3 */
final class MessageParser {
    /** Whoever gets the parts of each message. */
    interface Listener {
        /** Returns whether the message can have a body at all. */
        boolean head(Head head);

        void body(Bytes data);

        void complete();
    }

    private enum State {
        HEAD,
        COUNTED,
        CHUNK_SIZE,
        CHUNK,
        TRAILER,
        /** The body's length is unknown to the run, so it is all that was sent with the head. */
        REST,
        UNTIL_CLOSE,
        DONE
    }

    private final Io io;
    private final Listener listener;
    private String input = "";
    private State state = State.HEAD;
    private long missing;

    MessageParser(Io io, Listener listener) {
        this.io = io;
        this.listener = listener;
    }

    /** The line that starts a chunk. If its size is unknown, the length of its raw text follows a semicolon. */
    static String chunkLine(Bytes chunk) {
        String size = Integer.toHexString(chunk.raw().length());
        return (chunk.isKnown() ? size : Marks.unknown("chunk size") + ";" + size) + "\r\n";
    }

    void add(Bytes data) {
        io.realm.run.budget.allocate((long) input.length() + data.raw().length());
        input += data.raw();
    }

    boolean isBetweenMessages() {
        return state == State.HEAD && input.isEmpty();
    }

    /** Whether only the end of the connection can end the message. */
    boolean endsWithConnection() {
        return state == State.UNTIL_CLOSE;
    }

    /** Reports parts up to and including the next piece of a body. Returns whether it stopped at one. */
    boolean parseToBody() {
        List<Bytes> pieces = new ArrayList<>();
        boolean more = true;
        while (more) {
            if (state == State.DONE && pieces.isEmpty()) {
                state = State.HEAD;
                listener.complete();
            } else if (state == State.DONE || input.isEmpty()) {
                more = false;
            } else if (state == State.HEAD || state == State.CHUNK_SIZE || state == State.TRAILER) {
                more = parseLines();
            } else {
                pieces.add(takeBody());
                more = io.has(NetworkChange.JOINS_ARRIVED_CHUNKS);
            }
        }
        if (!pieces.isEmpty()) {
            listener.body(Bytes.join(io.realm, pieces));
        }
        return !pieces.isEmpty();
    }

    void parseAll() {
        boolean more = true;
        while (more) {
            more = parseToBody();
        }
    }

    private boolean parseLines() {
        String separator = state == State.HEAD ? "\r\n\r\n" : "\r\n";
        int end = input.indexOf(separator);
        if (end < 0) {
            refuseUnlessPlausible();
            return false;
        }
        String text = take(end + separator.length()).substring(0, end);
        if (state == State.HEAD) {
            begin(Head.parse(text.stripLeading()));
        } else if (state == State.TRAILER) {
            state = text.isEmpty() ? State.DONE : state;
        } else if (!text.isEmpty()) {
            missing = count(text.substring(text.indexOf(Marks.CLOSE + ";") < 0 ? 0 : text.lastIndexOf(';') + 1), 16);
            state = missing == 0 ? State.TRAILER : State.CHUNK;
        }
        return true;
    }

    private void refuseUnlessPlausible() {
        if (state == State.HEAD && !Character.isUpperCase(input.charAt(0))) {
            throw Stop.unsupported(Phrase.of("io.not-http", Marks.excerpt(input)));
        }
    }

    private void begin(Head head) {
        if (head.field("upgrade") != null
                || head.field("expect") != null
                || head.start().get(0).equals("CONNECT")) {
            throw Stop.unsupported("HTTP Upgrade, Expect, CONNECT");
        }
        String length = head.field("content-length");
        if (head.says("transfer-encoding", "chunked")) {
            state = State.CHUNK_SIZE;
        } else if (length == null) {
            state = head.isResponse() ? State.UNTIL_CLOSE : State.DONE;
        } else if (Marks.hasUnknown(length)) {
            state = State.REST;
        } else {
            missing = count(length, 10);
            state = missing == 0 ? State.DONE : State.COUNTED;
        }
        if (!listener.head(head)) {
            state = State.DONE;
        }
    }

    private static long count(String digits, int radix) {
        try {
            return Long.parseLong(digits, radix);
        } catch (NumberFormatException e) {
            throw Stop.unsupported(Phrase.of("io.not-http", Marks.excerpt(digits)));
        }
    }

    private Bytes takeBody() {
        if (state == State.UNTIL_CLOSE || state == State.REST || (state == State.COUNTED && Marks.hasUnknown(input))) {
            state = state == State.UNTIL_CLOSE ? state : State.DONE;
            return new Bytes(take(input.length()));
        }
        String piece = take((int) Math.min(missing, input.length()));
        missing -= piece.length();
        if (missing == 0) {
            state = state == State.CHUNK ? State.CHUNK_SIZE : State.DONE;
        }
        return new Bytes(piece);
    }

    private String take(int length) {
        io.realm.run.budget.allocate(input.length());
        String taken = input.substring(0, length);
        input = input.substring(length);
        return taken;
    }
}
