package predictorder.analyzer.node.zlib;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.web.data.Bytes;

/** Gives an unknown value for each compressed result, and remembers what went into it. */
final class Archives {
    private static final int Z_DATA_ERROR = -3;
    private static final int Z_BUF_ERROR = -5;
    private static final int STEP = 1 << 16;

    private final Io io;
    private final Map<String, Archive> archives = new LinkedHashMap<>();

    private record Archive(Codec packer, Bytes contents) {}

    Archives(Io io) {
        this.io = io;
    }

    static Bytes header(Codec codec) {
        return Bytes.unknown(codec.format + " header");
    }

    /** Packs or unpacks the input. For bad data it throws zlib's error. */
    Bytes convert(Codec codec, Bytes input, boolean observed) {
        if (codec.packs) {
            Bytes packed =
                    Bytes.unknown(codec.format + " data" + (archives.isEmpty() ? "" : " " + (archives.size() + 1)));
            archives.put(packed.raw(), new Archive(codec, input));
            return packed;
        }
        Archive archive = find(input);
        if (archive != null && codec.reads(archive.packer)) {
            return archive.contents;
        }
        if (input.isKnown()) {
            return inflate(codec, input.toArray());
        }
        String shown = Marks.excerpt(input.text());
        Run run = io.realm.run;
        Phrase valid = Phrase.of("io.when-valid-input", shown);
        Phrase invalid = Phrase.of("io.when-invalid-input", shown);
        if (archive != null || (observed && !run.chooser.either(Condition.Kind.FAILURE, valid, invalid, run.here()))) {
            throw failure("incorrect header check", Z_DATA_ERROR);
        }
        return Bytes.unknown("unpacked " + shown);
    }

    /** Whether the input that a stream has got so far is all that one archive consists of. */
    boolean isComplete(Bytes input) {
        return input.isKnown() || !input.raw().endsWith(" header" + Marks.CLOSE);
    }

    private @Nullable Archive find(Bytes input) {
        String body = input.raw().substring(Math.max(0, input.raw().lastIndexOf(Marks.OPEN)));
        Archive archive = archives.get(body);
        boolean alone = archive != null
                && (input.raw().equals(body)
                        || input.raw().equals(header(archive.packer).raw() + body));
        return alone ? archive : null;
    }

    private Bytes inflate(Codec codec, byte[] input) {
        if (codec == Codec.BROTLI_DECOMPRESS) {
            throw Stop.unsupported("zlib.brotliDecompress");
        }
        boolean gzip = codec == Codec.GUNZIP || (codec == Codec.UNZIP && input.length > 0 && input[0] == 0x1f);
        try (InputStream unpacked = gzip ? Inflation.ofGzip(input) : Inflation.of(input, codec == Codec.INFLATE_RAW)) {
            List<Bytes> parts = new ArrayList<>();
            for (byte[] part = unpacked.readNBytes(STEP); part.length > 0; part = unpacked.readNBytes(STEP)) {
                io.realm.run.budget.allocate(part.length);
                parts.add(Bytes.of(part));
            }
            return Bytes.join(io.realm, parts);
        } catch (EOFException e) {
            throw failure("unexpected end of file", Z_BUF_ERROR);
        } catch (IOException e) {
            // The JDK passes zlib's own messages on, except for the frame around gzip data.
            String message = String.valueOf(e.getMessage());
            boolean frame = message.contains("GZIP");
            throw failure(
                    frame ? message.startsWith("Not") ? "incorrect header check" : "incorrect data check" : message,
                    Z_DATA_ERROR);
        }
    }

    private Thrown failure(String message, int errno) {
        return new Thrown(io.realm
                .newError(Intrinsic.ERROR, message)
                .put("errno", JsNumber.of(errno))
                .put("code", JsString.of(errno == Z_DATA_ERROR ? "Z_DATA_ERROR" : "Z_BUF_ERROR")));
    }
}
